// says: throws-string.re.ts:3:
console.log(42);
throw "no";
