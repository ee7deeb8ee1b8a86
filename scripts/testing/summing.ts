import { folder } from "./workspace.ts";

export const READ =
  'const [n, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);\n';
export const SUM = "a.reduce((x, y) => x + y, 0)";
export const RIGHT = `${READ}console.log(${SUM});`;
export const BRUTE = { "problems/p/brute.js": RIGHT };

export const listsUpTo = (most) =>
  `export default {
    random(r) { const n = r.size(1, ${most}); return [n, r.ints(n, 0, 1000)]; },
    validate(input) { input.ints(input.int(1, ${most}), 0, 1000); },
  };`;

/** A workspace whose problem `p` asks for the sum of a list. It has a generator, but no brute force or case. */
export function summing(solution, files = {}) {
  return folder({
    "problems/p/solution.js": solution,
    "problems/p/cases.ts": listsUpTo(2000),
    "fixtures/.keep": "",
    ...files,
  });
}

export async function stress(workspace, ...words) {
  const { status, json, stderr } = await workspace.run(["stress", "p", "--seed", "7", "--json", ...words]);
  return { status, stderr, ...json() };
}
