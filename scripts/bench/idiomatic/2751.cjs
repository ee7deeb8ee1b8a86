const values = require("fs").readFileSync(0, "utf8").trim().split("\n").slice(1).map(Number);
console.log(values.sort((a, b) => a - b).join("\n"));
