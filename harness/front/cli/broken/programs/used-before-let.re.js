// says: Cannot access 'answer' before initialization
// says: before initialization
const read = () => answer;
console.log(read() ?? 42);
const answer = 42;
