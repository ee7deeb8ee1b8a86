// The package as users get it: installed outside the checkout, from a tarball and from Git.
import { execFileSync } from "node:child_process";
import { existsSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { DOUBLE, ROOT, run, start } from "./testing/command.ts";
import { folder } from "./testing/workspace.ts";

async function succeed(argv, cwd, input = "") {
  const { status, all } = await run(argv, {
    cwd,
    input,
    env: { NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS },
  });
  expect({ status, all }).toMatchObject({ status: 0 });
  return all;
}

const npm = (words, cwd) => succeed([process.execPath, process.env.npm_execpath, ...words], cwd);

/** A repository of the files as they are now, committed or not. */
async function repository() {
  const names = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: ROOT,
    encoding: "utf8",
  }).split("\0");
  const copy = folder().copy(...names.filter((name) => name && existsSync(join(ROOT, name))));
  for (const words of [
    ["init"],
    ["add", "-A"],
    ["-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "test"],
  ])
    await succeed(["git", ...words], copy.root);
  return copy;
}

const SOURCES = {
  async tarball() {
    const copy = await repository();
    await npm(["ci", "--prefer-offline"], copy.root);
    await npm(["pack"], copy.root);
    return copy.path(copy.list(".").find((name) => name.endsWith(".tgz")));
  },
  async git() {
    // npm hands Git the URL still escaped, so this one path has to be plain.
    const bare = folder({}, "plain-");
    await succeed(["git", "clone", "--bare", (await repository()).root, bare.root], ROOT);
    return `git+${pathToFileURL(bare.root).href}`;
  },
};

test.skipIf(!process.env.npm_execpath || !existsSync(join(ROOT, ".git"))).each(Object.keys(SOURCES))(
  "installed from %s, every verb works in a new workspace with no compiler",
  { timeout: 900_000 },
  async (source) => {
    const home = folder({ "package.json": {} });
    await npm(["install", "--prefer-offline", await SOURCES[source]()], home.root);
    // Nothing but Node is on PATH, so there is no compiler.
    const bin = folder();
    symlinkSync(process.execPath, bin.path("node"));
    const command = ["/usr/bin/env", `PATH=${bin.root}`, home.path("node_modules/.bin/tsjudge")];
    const workspace = folder({ "tests/1.in": "2", "tests/1.out": "4" });
    await succeed([...command, "init"], workspace.root);
    // As in a fresh clone: the first command must bring back the types that tsc needs below.
    rmSync(workspace.path(".tsjudge"), { recursive: true });
    const cwd = workspace.path("problems/11729");
    const tsjudge = (line, input?) => succeed([...command, ...line.split(" ")], cwd, input);

    for (const line of [
      "judge 11729",
      "bundle .",
      "stress 11729 --runs 20",
      "verify 11729",
      "explain",
      "new 문제",
    ])
      await tsjudge(line);
    expect(await tsjudge("try 11729", "1")).toBe("1\n1 3\n");
    expect(await tsjudge("add 11729", "4")).toContain("AC   my-1");
    await succeed([process.execPath, join(ROOT, "node_modules/typescript/bin/tsc")], workspace.root);
    await tsjudge("new 구명보트");
    workspace.write({
      "problems/42885/solution.ts": "const solution = (people: number[]) => Math.min(3, people.length);",
    });
    const { advice, failure } = (await run([...command, "bundle", "42885", "--json"], { cwd })).json()
      .problems[0];
    expect([advice, failure.answer === failure.output]).toEqual(["hold", false]);
    expect(failure.input).toMatch(/^\[(40,){1,3}40\]\n\d+\n$/);
    workspace.write({ "problems/문제/solution.ts": DOUBLE });
    await tsjudge("import 문제 ../../tests");
    for (const [line, text] of [
      ["watch 문제", "1 of 1 case passed"],
      ["debug 문제 --port 0", "Debugger listening on ws://127.0.0.1:"],
      ["listen --port 0", "Listening"],
    ]) {
      const running = start([...command, ...line.split(" ")], { cwd });
      await vi
        .waitFor(() => expect(running.stdout + running.stderr).toContain(text), 30_000)
        .finally(() => running.child.kill());
    }
    await succeed([...command, "init"], workspace.root);
    expect(workspace.read("problems/문제/solution.ts")).toBe(DOUBLE);
    expect(workspace.read(".gitattributes")).toContain("fixtures/** -text");
  },
);
