// says: overflow.re.ts:2:
const down = (n: number): number => 1 + down(n + 1);
down(0);
