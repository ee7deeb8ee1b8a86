// says: expected "42", got "43"
console.log(2 * Number(require("fs").readFileSync(0, "utf8")) + 1);
