// says: standard error
for (;;) console.error("42".repeat(1000));
