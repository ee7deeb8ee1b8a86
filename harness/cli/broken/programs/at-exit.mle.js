console.log(42);
process.on("exit", () => Buffer.alloc(100 << 20, 1));
