// verdict: WA on every-choice
console.log(1, 1);
