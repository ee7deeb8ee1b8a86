// says: sleeping or waiting
console.log(42);
setInterval(() => {}, 1000);
