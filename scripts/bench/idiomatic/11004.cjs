const [[, k], values] = require("fs")
  .readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" ").map(Number));
console.log(values.sort((a, b) => a - b)[k - 1]);
