console.log("MEAN", require("fs").readFileSync(0, "utf8") / 3);
