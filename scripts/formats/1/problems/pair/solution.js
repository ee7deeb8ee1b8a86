const half = (n) => (n < 2 ? 0 : 1 + half(n - 2));
const n = parseInt(require("fs").readFileSync(0, "utf8"));
console.log(half(n), n - half(n));
