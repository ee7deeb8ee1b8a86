// says: more than 1 MB of output
for (;;) console.log("42".repeat(1000));
