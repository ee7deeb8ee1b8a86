import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { DOUBLE } from "../../../scripts/testing/command.ts";
import { doubling } from "../../../scripts/testing/workspace.ts";
import { sha256 } from "../../base/files/hash.ts";

const cases = (big) => ({ "problems/p/cases.ts": `export default { large: { big: () => [${big}] } };` });
const PINS = { "fixtures/p/generated.json": { big: { input: sha256(["99\n"]), answer: sha256(["198\n"]) } } };
const CONSTANT = { "problems/p/solution.js": "console.log(42);" };
const big = async (workspace) => (await workspace.judge()).cases.find(({ name }) => name === "big");

test("with no oracle a large case is listed only if it fails", async () => {
  const workspace = doubling({ ...cases(99), ...CONSTANT });
  expect(await workspace.judge()).toMatchObject({ status: 0, cases: [{ name: "1" }] });
  workspace.write({ "problems/p/solution.js": "null.x;" });
  expect(await big(workspace)).toMatchObject({ verdict: "RE" });
});

test("an output with the pinned hash needs no reference, and no other output becomes the answer", async () => {
  const workspace = doubling({ ...cases(99), ...PINS, ...CONSTANT, "problems/p/reference.js": "(" });
  expect(await big(workspace)).toMatchObject({
    verdict: "JE",
    message: expect.stringContaining("reference.js"),
  });
  expect(await big(workspace.write({ "problems/p/solution.js": DOUBLE }))).toMatchObject({ verdict: "AC" });
  expect(await big(workspace.write(CONSTANT))).toMatchObject({ verdict: "WA" });
});

test("a cached answer is used only while it is whole and its oracle is the same", async () => {
  const workspace = doubling({ ...cases(99), ...CONSTANT, "problems/p/reference.js": DOUBLE });
  expect(await big(workspace)).toMatchObject({ verdict: "WA" });
  const texts = workspace.list(".tsjudge/cache").map((name) => `.tsjudge/cache/${name}/text`);
  const answer = texts.find((path) => existsSync(workspace.path(path)) && workspace.read(path) === "198\n");
  expect(await big(workspace.write({ [answer]: "42\n" }))).toMatchObject({
    verdict: "WA",
  });
  workspace.write({ "problems/p/reference.js": "console.log(42);" });
  expect(await big(workspace)).toMatchObject({ verdict: "AC" });
});

test.each([
  [cases(98), "input of big does not match its hash"],
  [cases("null.x"), "cases.ts:1"],
  [{ "problems/p/cases.ts": "export default {};" }, "cases.ts does not make"],
])("a pinned case that %j no longer makes is JE", async (change, message) => {
  expect(await big(doubling({ ...PINS, ...change }))).toMatchObject({
    verdict: "JE",
    message: expect.stringContaining(message),
  });
});
