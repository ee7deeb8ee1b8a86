console.log(1, parseInt(require("fs").readFileSync(0, "utf8")) - 1);
