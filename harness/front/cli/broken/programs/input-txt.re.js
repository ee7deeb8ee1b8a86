// says: A judge has no file input.txt
console.log(2 * require("fs").readFileSync("./input.txt", "utf8"));
