const depth = (n) => (n === 0 ? 0 : 1 + depth(n - 1));
console.log(depth(300000) - 299958);
