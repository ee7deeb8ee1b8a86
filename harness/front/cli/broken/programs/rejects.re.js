// says: rejects.re.js:3:
console.log(42);
void Promise.reject(new Error("late"));
