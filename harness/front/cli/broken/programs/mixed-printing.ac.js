process.stdout.write("4");
console.log(2);
