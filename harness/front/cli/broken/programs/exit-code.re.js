// says: exit code 3
console.log(42);
process.exitCode = 3;
