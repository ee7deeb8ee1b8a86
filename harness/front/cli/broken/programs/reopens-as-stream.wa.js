// says: opened /dev/stdout again
console.log("debug");
require("fs").createWriteStream("/dev/stdout").end("42\n");
