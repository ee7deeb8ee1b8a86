// Runs `explain` and reads back the trace that its page holds, for the tests of that verb and of the page.
import { outcome } from "../../harness/tools/explain/trace.ts";
import { ROOT, tsjudge } from "./command.ts";
import { doubling, folder } from "./workspace.ts";

export async function explain(words, { input, ...options } = {}) {
  const files = folder({ input: input ?? "" });
  const page = files.path("page.html");
  const flags = ["--out", page, ...(input ? ["--input", files.path("input")] : [])];
  const result = await tsjudge(["explain", ...words, ...flags], { cwd: ROOT, ...options });
  if (result.status > 1) throw new Error(result.all);
  const trace = JSON.parse(/id="trace">(.*)<\/script>/.exec(files.read("page.html"))[1]);
  const outline = trace.calls.map((call) => `${call.depth} ${call.label}${outcome(trace, call)}`);
  return { ...result, page, trace, outline, printed: trace.steps.map((step) => step.printed ?? "").join("") };
}

/** Explains `code` as the solution of a problem `p`. */
export function explainCode(code, { files = {}, flags = [], extension = "js", ...options } = {}) {
  const workspace = doubling({ [`problems/p/solution.${extension}`]: code, ...files });
  if (code.includes("lib/writer")) workspace.copy("problems/lib/writer.ts");
  return explain(["p", ...flags], { cwd: workspace.root, ...options });
}

export const FIB = "function fib(n) {\n  if (n <= 2) return 1;\n  return fib(n - 1) + fib(n - 2);\n}\n";
export const MEMO_FIB =
  "const memo = [];\nconst fib = (n) => (n <= 2 ? 1 : (memo[n] ??= fib(n - 1) + fib(n - 2)));\n";
export const NO_BASE_CASE = "\nfunction fib(n) {\n  return fib(n - 1) + fib(n - 2);\n}\nfib(5);\n";

export const queens = (size) => `
const isSafe = (board, row, column) =>
  board.every((line, y) => line.every((cell, x) => cell === "." || (x !== column && Math.abs(x - column) !== row - y)));
function solve(board, row) {
  if (row === board.length) return 1;
  let count = 0;
  for (const column of board.keys()) {
    if (!isSafe(board, row, column)) continue;
    board[row][column] = "Q";
    count += solve(board, row + 1);
    board[row][column] = ".";
  }
  return count;
}
console.log(solve(Array.from({ length: ${size} }, () => Array(${size}).fill(".")), 0));`;

export const FLOOD_FILL = `
const map = ["110", "011"];
const seen = map.map(() => new Uint8Array(3));
function fill(x, y) {
  if (y < 0 || y > 1 || map[y][x] !== "1" || seen[y][x]) return 0;
  seen[y][x] = 1;
  return 1 + fill(x + 1, y) + fill(x - 1, y) + fill(x, y + 1) + fill(x, y - 1);
}
console.log(fill(0, 0));`;
