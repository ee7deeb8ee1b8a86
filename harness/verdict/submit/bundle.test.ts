import { expect, test } from "vitest";
import { doubling } from "../../../scripts/testing/workspace.ts";

test("an objection gives exit 1, at its line, and a finding is only a warning", async () => {
  const bundling = (code) =>
    doubling({ "problems/p/solution.js": `console.log(42);\nif (Date.now() < 0) ${code}` }).run([
      "bundle",
      "p",
    ]);
  expect(await bundling("[].toSorted();")).toMatchObject({
    status: 1,
    all: expect.stringMatching(/error: .*solution\.js:2:.*toSorted[^]*Do not submit/),
  });
  expect(await bundling("[].toSorted?.();")).toMatchObject({
    status: 0,
    all: expect.stringMatching(/warning: .*solution\.js:2:.*toSorted/),
  });
});

test("debug prints under judge, and not in the bundle", async () => {
  const workspace = doubling({
    "problems/p/solution.mjs":
      'import { debug } from "../lib/debug.ts"; debug("for my eyes"); console.log(42);',
  }).copy("problems/lib/debug.ts");
  expect((await workspace.judge("p")).cases[0].stderr).toBe("for my eyes");
  expect(await workspace.run(["bundle", "p"])).toMatchObject({
    status: 0,
    all: expect.not.stringContaining("for my eyes"),
  });
});

test("it judges that very file, and a crash in it points at the source", async () => {
  const { status, all } = await doubling({ "problems/p/solution.ts": "\n\nJSON.parse('{');" }).run([
    "bundle",
    "p",
  ]);
  expect(status).toBe(1);
  expect(all).toMatch(/dist\/p\.js[^]*solution\.ts:3:[^]*Do not submit/);
});

test.each(["problems/p/solution.js", "notes.txt"])("--out never replaces the user's %s", async (name) => {
  const workspace = doubling({ "notes.txt": "mine" });
  const before = workspace.read(name);
  expect([(await workspace.run(["bundle", "p", "--out", name])).status, workspace.read(name)]).toEqual([
    2,
    before,
  ]);
});
