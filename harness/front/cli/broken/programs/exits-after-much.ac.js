console.log(`42${"\n".repeat(500000)}`);
process.exit();
