// says: over the time limit of 1 s
console.log(4);
for (;;);
