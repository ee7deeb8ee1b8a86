// The count by its recurrence, and each move from the binary digits of its number.
import { allNumbers } from "../_shared/input.ts";

const [n] = allNumbers();
let count = 0n;
for (let disk = 0; disk < n; disk++) count = 2n * count + 1n;
const lines = [String(count)];
const pegNames = n % 2 === 1 ? [1, 2, 3] : [1, 3, 2];
for (let move = 1; n <= 20 && move <= count; move++) {
  lines.push(`${pegNames[(move & (move - 1)) % 3]} ${pegNames[((move | (move - 1)) + 1) % 3]}`);
}
console.log(lines.join("\n"));
