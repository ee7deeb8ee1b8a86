// says: opened /dev/stdout again
require("fs").writeFileSync("/dev/stdout", "debug\n");
require("fs").writeFileSync("/dev/stdout", "42\n");
