// says: \x1b[2J
console.log("\x1b[2J");
