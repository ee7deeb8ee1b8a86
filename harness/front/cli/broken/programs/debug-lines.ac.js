// says: n is 21
const n = Number(require("fs").readFileSync(0, "utf8"));
console.error(`n is ${n}`);
console.log(2 * n);
