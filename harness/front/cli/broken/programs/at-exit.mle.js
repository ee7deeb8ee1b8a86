// says: over the memory limit of 128 MB
console.log(42);
process.on("exit", () => Buffer.alloc(150 << 20, 1));
