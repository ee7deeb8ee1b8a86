const moves = [];
function hanoi(n, from, to) {
  if (n === 0) return;
  hanoi(n - 1, from, 6 - from - to);
  moves.push(`${from} ${to}`);
  hanoi(n - 1, 6 - from - to, to);
}
hanoi(Number(require("fs").readFileSync(0, "utf8")), 1, 3);
console.log(`${moves.length}\n${moves.join("\n")}`);
