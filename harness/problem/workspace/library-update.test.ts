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
  const { newer, ...paths } = updateLibrary(workspace.path("problems"), from);
  if (newer) return { newer };
  const lists = Object.entries(paths);
  return Object.fromEntries(lists.map(([name, list]) => [name, list.map(short).toSorted()]));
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

test.each(["writer.ts", "reader.ts", "order.ts"])(
  "an edited %s is kept, and the library builds",
  async (name) => {
    const workspace = released(edited(name));
    expect(update(workspace).kept).toEqual([name]);
    expect(await outputOf(workspace, `import { mine } from "./lib/${name}"; console.log(mine);`)).toBe("7\n");
  },
);

test.each(["heap.ts", "heap.js", "Heap.ts", "heap/index.ts"])(
  "the user's own %s is neither replaced, hidden nor relied on, until it is gone",
  async (name) => {
    const workspace = released({ [name]: 'export const PriorityQueue = "mine";' });
    const { kept, withheld } = update(workspace);
    expect([kept, withheld]).toEqual([[name], expect.arrayContaining(["graphs/dijkstra.ts"])]);
    const program = `import { PriorityQueue } from "./lib/${name.slice(0, 4)}"; console.log(PriorityQueue);`;
    expect(await outputOf(workspace, program)).toBe("mine\n");
    rmSync(workspace.path(`problems/lib/${name}`));
    expect(update(workspace)).toEqual({ ...NOTHING, added: [...withheld, "heap.ts"].map(String).toSorted() });
  },
);

test("an edit goes on serving the files that used it", async () => {
  const workspace = released({
    "order.ts": FIRST["order.ts"].replace("a < b ? -1 : a > b", "a > b ? -1 : a < b"),
  });
  expect(update(workspace).kept).toEqual(["order.ts"]);
  const program = 'import { mergeSort } from "./lib/merge-sort.ts"; console.log(...mergeSort([1, 2]));';
  expect(await outputOf(workspace, program)).toBe("2 1\n");
});

test.each([
  ['import {\n  type B,\n} from "./b.ts";', ["a.ts"]],
  ['import type { B } from "./b.ts";', ["a.ts"]],
  ['export * from "./b.ts";', ["a.ts"]],
  ['// import { b } from "./b.ts";', []],
])("beside the user's own b.ts, a new file that says %j withholds %j", (text, withheld) => {
  const workspace = folder(inLib({ "b.ts": "export const mine = 7;" }));
  expect(update(workspace, release("2.0.0", { "a.ts": text, "b.ts": "" })).withheld).toEqual(withheld);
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
  expect(update(workspace, release("1.9.0", files(1)))).toEqual({ newer: "1.10.0" });
  workspace.write(inLib({ "b.ts": files(1)["b.ts"] }));
  expect(update(workspace, release("1.10.0", files(2))).updated).toEqual(["b.ts", "c.ts"]);
  workspace.write(inLib({ ".shipped.json": "<<<<<<< a merge conflict" }));
  expect(update(workspace, release("1.11.0", files(3))).kept).toEqual(["a.ts", "b.ts", "c.ts"]);
});

test("a checkout's own library is left alone", () => {
  const checkout = folder({ "package.json": { version: "1.0.0" }, ...inLib({ "a.ts": "" }) });
  expect([update(checkout, checkout.root), checkout.list("problems/lib")]).toEqual([NOTHING, ["a.ts"]]);
});
