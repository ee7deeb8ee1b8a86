// says: ··42
console.group();
console.log(42);
