// says: syntax.ce.ts:2:11
const n = ;
