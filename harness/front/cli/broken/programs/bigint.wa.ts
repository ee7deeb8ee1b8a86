// says: BigInt with an n
console.log(42n);
