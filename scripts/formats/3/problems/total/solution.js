const [n, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
console.log(a.reduce((sum, value) => (sum + value) | 0));
