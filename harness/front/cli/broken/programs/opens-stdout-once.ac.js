require("fs").writeFileSync("/dev/stdout", "42\n");
