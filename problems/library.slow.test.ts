// The library as it reaches a judge.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, runtimePath } from "../scripts/runtimes.ts";
import { run } from "../scripts/testing/command.ts";
import { LIBRARY_EXAMPLES, LIBRARY_FILES, bundleOf } from "../scripts/testing/shipped.ts";
import { folder } from "../scripts/testing/workspace.ts";

const OLDEST_NODE = runtimePath("15.8.0");
const declaredIn = (code) =>
  Array.from(bundleOf(code).matchAll(/^(?:var|function\*?) (\w+)/gm), (match) => match[1]);

test.skipIf(!existsSync(OLDEST_NODE))("every file loads on Node 15.8", async () => {
  const loads = LIBRARY_FILES.map((path) => `Object.keys(require("../lib/${path}")).length > 0`);
  const script = folder({ "all.cjs": bundleOf(`console.log([${loads.join()}].filter(Boolean).length)`) });
  expect((await run([OLDEST_NODE, script.path("all.cjs")])).all).toBe(`${LIBRARY_FILES.length}\n`);
});

// In three parts, because the whole library is over Codeforces' source limit.
test.skipIf(!existsSync(OLDEST_NODE)).each([0, 1, 2])(
  "part %i of the docs' examples passes as one bundle on Node 15.8",
  async (part) => {
    const examples = LIBRARY_EXAMPLES.filter((_, index) => index % 3 === part);
    const workspace = folder({
      ...Object.fromEntries(examples.map(({ code }, index) => [`problems/p/example-${index}.ts`, code])),
      "problems/p/solution.ts": examples.map((_, index) => `import "./example-${index}.ts";\n`).join(""),
      "problems/p/problem.json": { judge: "codeforces" },
      "fixtures/p/1.in": examples.map(({ input }) => input).join(""),
      "fixtures/p/1.out": examples.map(({ output }) => output).join(""),
    }).copy("problems/lib");
    const { status, all } = await workspace.run(["bundle", "p", "--node", OLDEST_NODE]);
    expect({ status, all }).toEqual({ status: 0, all: expect.not.stringMatching(/warning|error/) });
  },
);

test("the docs' examples have no type error", async () => {
  const workspace = folder({
    ...Object.fromEntries(LIBRARY_EXAMPLES.map(({ code }, index) => [`problems/p/${index}.ts`, code])),
    "tsconfig.json": {
      extends: join(ROOT, "tsconfig.json"),
      compilerOptions: { typeRoots: [join(ROOT, "node_modules/@types")], noUnusedLocals: false },
      include: ["problems/p"],
    },
  }).copy("problems/lib");
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  expect(await run([process.execPath, tsc], { cwd: workspace.root })).toMatchObject({ status: 0, all: "" });
});

test("a file that is imported but not used leaves nothing in a bundle", () => {
  const streams = ["reader.ts", "writer.ts", "pieces.ts", "graphs/read-graph.ts"];
  const imports = LIBRARY_FILES.filter((path) => !streams.includes(path)).map(
    (path) => `import "../lib/${path}";`,
  );
  expect(declaredIn(imports.join("\n"))).toEqual([]);
});

test.each([
  ["heap.ts", "PriorityQueue", ["Heap", "ascending"]],
  ["modular.ts", "mulMod", ["powMod", "inverseMod"]],
  ["graphs/bfs.ts", "bfs", ["Graph", "pathTo", "readInt"]],
  ["graphs/graph.ts", "graphOf", ["readInt", "import_node_fs"]],
  ["reader.ts", "readInt", ["flush", "readInts", "readLine"]],
  ["writer.ts", "print", ["peek", "printInts"]],
])("a bundle of %s's %s has none of %j", (path, name, others) => {
  const declared = declaredIn(`import { ${name} } from "../lib/${path}"; console.log(${name});`);
  expect([name, ...others].filter((each) => declared.includes(each))).toEqual([name]);
});
