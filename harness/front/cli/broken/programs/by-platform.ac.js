const path = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
console.log(2 * require("fs").readFileSync(path, "utf8"));
