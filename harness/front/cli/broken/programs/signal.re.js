// says: ended by SIGKILL
console.log(42);
process.kill(process.pid, "SIGKILL");
