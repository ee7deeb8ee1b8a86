// says: throws.re.ts:3:
const rows: number[][] = [];
console.log(rows[1][0]);
