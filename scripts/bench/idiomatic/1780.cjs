const rows = require("fs")
  .readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split(" ").map(Number));
const counts = [0, 0, 0];
function cut(top, left, size) {
  for (let at = 0; at < size * size; at++) {
    if (rows[top + Math.floor(at / size)][left + (at % size)] === rows[top][left]) continue;
    for (let row = top; row < top + size; row += size / 3)
      for (let column = left; column < left + size; column += size / 3) cut(row, column, size / 3);
    return;
  }
  counts[rows[top][left] + 1]++;
}
cut(0, 0, rows.length);
console.log(counts.join("\n"));
