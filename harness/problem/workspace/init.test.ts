import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, run } from "../../../scripts/testing/command.ts";
import { doubling, folder } from "../../../scripts/testing/workspace.ts";
import { vscodeFiles } from "./editor-files.ts";

test("init keeps and names the user's files, and its task starts tsjudge", async () => {
  const workspace = doubling({ ".vscode/launch.json": "// mine", "problems/lib/heap.ts": "// mine" });
  expect((await workspace.run(["init"])).stdout).toMatch(
    /Kept your \.vscode\/launch\.json[^]*Kept your problems\/lib\/heap\.ts/,
  );
  expect(workspace.read(".vscode/launch.json")).toBe("// mine");
  const [{ args }] = JSON.parse(workspace.read(".vscode/tasks.json")).tasks;
  const words = args.map((word) =>
    word
      .replace("${workspaceFolder}", workspace.root)
      .replace("${file}", workspace.path("problems/p/solution.js")),
  );
  expect((await run([process.execPath, ...words], { cwd: workspace.root })).stdout).toContain(
    "1 of 1 case passed",
  );
});

test("init puts nothing beside a user's solution or template", async () => {
  const workspace = folder({ "problems/_template/solution.py": "print()" });
  await workspace.run(["init"]);
  rmSync(workspace.path("problems/11729"), { recursive: true });
  workspace.write({ "problems/11729/solution.js": "console.log(0);" });
  await workspace.run(["init"]);
  expect(workspace.list("problems/11729")).toEqual(["solution.js"]);
  expect(workspace.list("problems/_template")).toEqual(["solution.py"]);
});

test.each([[["--js"]], [[]]])("after init %j and init --js, new writes JavaScript", async (first) => {
  const workspace = folder({ "fixtures/p/1.in": "7", "fixtures/p/1.out": "7" });
  for (const words of [["init", ...first], ["init", "--js"], ["init"], ["new", "p"]])
    await workspace.run(words);
  expect(workspace.list("problems/_template")).toEqual(["solution.js"]);
  expect(workspace.list("problems/p")).toEqual(["problem.json", "solution.js"]);
  expect(await workspace.judge("p")).toMatchObject({ verdict: "AC" });
});

test.each([
  ["code", (text) => `${text}const mine: number = 1;\n`],
  ["only comments", (text) => `// My checklist.\n${text}`],
])("init --js keeps a template that gained %s", async (_, edit) => {
  const text = edit(readFileSync(join(ROOT, "problems/_template/solution.ts"), "utf8"));
  const workspace = folder({ "problems/_template/solution.ts": text });
  await workspace.run(["init", "--js"]);
  await workspace.run(["new", "p"]);
  expect(workspace.read("problems/_template/solution.ts")).toBe(text);
  expect(workspace.list("problems/p")).toEqual(["problem.json", "solution.js"]);
});

test("init leaves a later release's library, and says so", async () => {
  const workspace = folder({ "problems/lib/.shipped.json": { version: "99.0.0", hashes: {} } });
  expect((await workspace.run(["init"])).stdout).toContain("it comes from tsjudge 99.0.0");
  expect(workspace.list("problems/lib")).toEqual([".shipped.json"]);
});

test("editor types come back in a clone, are renewed after an upgrade, and are otherwise left alone", async () => {
  const workspace = doubling();
  const types = workspace.path(".tsjudge/types/tsjudge/index.ts");
  const anyCommand = () => workspace.run(["judge", "nothing"]);
  await anyCommand();
  expect(existsSync(types)).toBe(false);

  await workspace.run(["init"]);
  rmSync(workspace.path(".tsjudge"), { recursive: true });
  await anyCommand();
  expect(workspace.list(".tsjudge")).toEqual([".gitignore", "tsjudge.cjs", "types"]);
  workspace.write({ ".tsjudge/tsjudge.cjs": "// an older build", ".tsjudge/types/tsjudge/index.ts": "old" });
  await anyCommand();
  expect(readFileSync(types, "utf8")).toBe(readFileSync(join(ROOT, "harness/base/api/index.ts"), "utf8"));
  const written = statSync(types).ctimeMs;
  await anyCommand();
  expect(statSync(types).ctimeMs).toBe(written);
});

test("the checkout's VS Code files are those that init writes", () => {
  for (const [name, text] of Object.entries(vscodeFiles("scripts/tsjudge.cjs")))
    expect(JSON.parse(readFileSync(join(ROOT, name), "utf8"))).toEqual(JSON.parse(text));
});

test("the problem matcher reads each error and finding in real output, and nothing else", async () => {
  const cases = { "1.in": "1", "1.out": "2", "2.in": "1", "2.out": "2" };
  const workspace = folder({
    "problems/a b/solution.js": "function f() {\n  null.x;\n}\nf();\n",
    "problems/b/solution.ts": "\nconst = 1;\n",
    "problems/c/solution.js":
      "\n\nconsole.log(Array(2).fill([]).map((row) => row.push(1))[0] * 2 ** 53 * 12345 + 1);\n",
  });
  for (const id of ["a b", "b", "c"])
    for (const [name, text] of Object.entries(cases)) workspace.write({ [`fixtures/${id}/${name}`]: text });
  const { pattern } = JSON.parse(vscodeFiles("")[".vscode/tasks.json"]).tasks[0].problemMatcher;
  const problems = (await workspace.run(["judge"])).stdout.split("\n").flatMap((line) => {
    const match = new RegExp(pattern.regexp).exec(line);
    return match
      ? [`${match[pattern.severity] ?? "error"} ${match[pattern.file]}:${match[pattern.line]}`]
      : [];
  });
  expect([...new Set(problems)]).toEqual([
    "error problems/a b/solution.js:2",
    "error problems/b/solution.ts:2",
    "warning problems/c/solution.js:3",
  ]);
});
