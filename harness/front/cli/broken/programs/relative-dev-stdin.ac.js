console.log(2 * require("fs").readFileSync("./dev/stdin", "utf8"));
