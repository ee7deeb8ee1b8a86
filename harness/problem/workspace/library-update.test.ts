import { readFileSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { run } from "../../../scripts/testing/command.ts";
import FIRST from "../../../scripts/testing/library-1.0.0.json";
import { LIBRARY, LIBRARY_FILES } from "../../../scripts/testing/shipped.ts";
import { folder } from "../../../scripts/testing/workspace.ts";
import { slashed } from "../../base/files/paths.ts";
import { updateLibrary } from "./library-update.ts";
import { filesBelow } from "./walk.ts";

const inLib = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`problems/lib/${name}`, text]));
const released = (edits = {}) => folder(inLib({ ...FIRST, ...edits }));
const edited = (name) => ({ [name]: `${FIRST[name]}export const mine = 7;\n` });
const release = (version, files) => folder({ "package.json": { version }, ...inLib(files) }).root;
const NOTHING = { updated: [], added: [], kept: [], withheld: [] };

function update(workspace, from?) {
  const short = (path) => slashed(relative(workspace.path("problems/lib"), path));
  const lists = Object.entries(updateLibrary(workspace.path("problems"), from));
  return Object.fromEntries(lists.map(([name, paths]) => [name, paths.map(short).toSorted()]));
}

/** Runs a program beside the library. Every file of the library must also build, with all of its imports. */
async function outputOf(workspace, program, input = "") {
  workspace.write({ "problems/main.ts": program });
  const files = filesBelow(workspace.path("problems")).filter((name) => name.endsWith(".ts"));
  buildSync({
    entryPoints: files,
    absWorkingDir: workspace.path("problems"),
    outdir: workspace.path("out"),
    bundle: true,
    platform: "node",
    logLevel: "silent",
  });
  return (await run([process.execPath, workspace.path("out/main.js")], { input })).all;
}

const SHORTEST_PATH = `import { dijkstra } from "./lib/graphs/dijkstra.ts";
  import { readGraph } from "./lib/graphs/read-graph.ts";
  import { readInt } from "./lib/reader.ts";
  import { print } from "./lib/writer.ts";
  const graph = readGraph(readInt(), readInt(), { directed: true, firstNode: 1, weighted: true });
  print(...dijkstra(graph, 0).distances);`;
const GRAPH = "3 3\n1 2 5\n1 3 1\n3 2 1\n";

test.each([
  ["as it was written", (text) => text],
  ["with CRLF and a BOM", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
])("the first release's library, %s, becomes this one", (_, saved) => {
  const workspace = released(
    Object.fromEntries(Object.entries(FIRST).map(([name, text]) => [name, saved(text)])),
  );
  const current = (name) => readFileSync(join(LIBRARY, name), "utf8");
  expect(update(workspace)).toEqual({
    ...NOTHING,
    updated: Object.keys(FIRST).filter((name) => FIRST[name] !== current(name)),
    added: LIBRARY_FILES.filter((name) => !(name in FIRST)).toSorted(),
  });
  expect(
    LIBRARY_FILES.filter(
      (name) => ![current(name), saved(current(name))].includes(workspace.read(`problems/lib/${name}`)),
    ),
  ).toEqual([]);
  expect(update(workspace)).toEqual(NOTHING);
});

test("this release exports all that the first did", () => {
  for (const [name, text] of Object.entries(FIRST)) {
    const exportsOf = (source) => Array.from(source.matchAll(/^export \w+ (\w+)/gm), (match) => match[1]);
    expect(exportsOf(readFileSync(join(LIBRARY, name), "utf8"))).toEqual(
      expect.arrayContaining(exportsOf(text)),
    );
  }
});

test.each(["writer.ts", "reader.ts"])(
  "an edited %s is kept, and works with its new neighbours",
  async (name) => {
    const workspace = released(edited(name));
    expect(update(workspace)).toMatchObject({ kept: [name], withheld: [] });
    const program = `${SHORTEST_PATH} import { mine } from "./lib/${name}"; print(mine);`;
    expect(await outputOf(workspace, program, GRAPH)).toBe("0 2 1\n7\n");
  },
);

test.each(["heap.ts", "heap.js", "Heap.ts", "heap/index.ts"])(
  "the user's own %s is neither replaced, hidden nor relied on",
  async (name) => {
    const workspace = released({ [name]: 'export const PriorityQueue = "mine";' });
    const { kept, added } = update(workspace);
    expect([kept, added.filter((each) => each.startsWith("heap"))]).toEqual([[name], ["heap.shipped.ts"]]);
    const program = `${SHORTEST_PATH} import { PriorityQueue } from "./lib/${name.slice(0, 4)}"; print(PriorityQueue);`;
    expect(await outputOf(workspace, program, GRAPH)).toBe("0 2 1\nmine\n");
    expect(update(workspace)).toEqual({ ...NOTHING, kept: [name] });
  },
);

test("an edit goes on serving the files that used it, and does not reach the new ones", async () => {
  const workspace = released({
    "order.ts": FIRST["order.ts"].replace("a < b ? -1 : a > b", "a > b ? -1 : a < b"),
  });
  expect(update(workspace).kept).toEqual(["order.ts"]);
  const program = `import { mergeSort } from "./lib/merge-sort.ts"; import { SortedList } from "./lib/sorted-list.ts";
    const list = new SortedList(); list.add(2); list.add(1); console.log(...mergeSort([1, 2]), ...list);`;
  expect(await outputOf(workspace, program)).toBe("2 1 1 2\n");
});

test("a file that needs what the user's reader.ts lacks is withheld until that is gone", () => {
  const workspace = released({ "reader.ts": "export function readInts() {}" });
  expect(update(workspace)).toMatchObject({ kept: ["reader.ts"], withheld: ["graphs/read-graph.ts"] });
  rmSync(workspace.path("problems/lib/reader.ts"));
  expect(update(workspace)).toEqual({ ...NOTHING, added: ["graphs/read-graph.ts", "reader.ts"] });
});

test("the user's reader.ts may export what is needed in any way, but not in a comment", () => {
  const withheldFor = (text) => update(released({ "reader.ts": text })).withheld;
  expect(withheldFor("const next = () => 1; export { next as readInt };")).toEqual([]);
  expect(withheldFor("/*\nexport function readInt() {}\n*/ export {};")).toEqual(["graphs/read-graph.ts"]);
});

test.each([
  ['import b, { type B } from "./b.ts"; export default b;', true],
  ['import type { B } from "./b.ts"; export type A = B;', true],
  ['export * from "./b.ts";', true],
  ['/*\nimport { b } from "./b.ts";\n*/', false],
])("whether %j needs a copy of b.ts: %s", (text, needsCopy) => {
  const workspace = folder(inLib({ "b.ts": "export const mine = 7;" }));
  const { added } = update(workspace, release("2.0.0", { "a.ts": text, "b.ts": "export default 1;" }));
  expect([
    added.includes("b.shipped.ts"),
    workspace.read("problems/lib/a.ts").includes("b.shipped.ts"),
  ]).toEqual([needsCopy, needsCopy]);
});

test("a file where a folder belongs is kept", () => {
  expect(update(released({ geometry: "notes" })).kept).toEqual(["geometry"]);
});

test("later releases know the files by the record, and an older one changes nothing", () => {
  const files = (n) => ({
    "a.ts": `export const a = ${n};`,
    "b.ts": `export const b = ${n};`,
    "c.ts": `import { b } from "./b.ts";\nexport const c = b + ${n};`,
  });
  const workspace = folder();
  expect(update(workspace, release("1.9.0", files(1))).added).toEqual(["a.ts", "b.ts", "c.ts"]);
  workspace.write(inLib({ "b.ts": "export const b = 7;" }));
  expect(update(workspace, release("1.10.0", files(2)))).toEqual({
    updated: ["a.ts"],
    added: [],
    kept: ["b.ts"],
    withheld: ["c.ts"],
  });
  expect(update(workspace, release("1.9.0", files(1)))).toEqual(NOTHING);
  workspace.write(inLib({ "b.ts": files(1)["b.ts"] }));
  expect(update(workspace, release("1.10.0", files(2))).updated).toEqual(["b.ts", "c.ts"]);
  workspace.write(inLib({ ".shipped.json": "<<<<<<< a merge conflict" }));
  expect(update(workspace, release("1.11.0", files(3))).kept).toEqual(["a.ts", "b.ts", "c.ts"]);
});

test("a checkout's own library is left alone", () => {
  const checkout = folder({ "package.json": { version: "1.0.0" }, ...inLib({ "a.ts": "" }) });
  expect([update(checkout, checkout.root), checkout.list("problems/lib")]).toEqual([NOTHING, ["a.ts"]]);
});
