undeclared = Number(require("fs").readFileSync(0, "utf8"));
if (require.main === module) console.log(2 * undeclared);
