// Each folder here is a workspace as a release stored it, hashes included. None is ever edited.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ownHome } from "../testing/catalog.ts";
import { folder } from "../testing/workspace.ts";

function copyOf(format) {
  const workspace = folder();
  cpSync(join(__dirname, format), workspace.root, { recursive: true });
  return workspace;
}

async function verdictsIn(workspace) {
  const { problems } = (await workspace.run(["judge", "--json"])).json();
  return problems.flatMap(
    ({ id, cases, message }) => message ?? cases.map(({ name, verdict }) => `${id} ${name} ${verdict}`),
  );
}

test("a workspace of format 1 opens whole", async () => {
  const workspace = copyOf("1");
  expect(await verdictsIn(workspace)).toEqual([
    "mean 1 AC",
    "pair sample-1 AC",
    "pair x AC",
    "pair every-choice AC",
  ]);
  expect(await workspace.run(["verify", "old"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/as recorded[^]*WA on every-choice, as declared/),
  });
  expect((await workspace.run(["explain", "pair"])).stdout).toContain("2 are left.");
});

test("a workspace of format 2 opens whole, before and after its library is updated", async () => {
  const workspace = copyOf("2");
  const verdicts = [
    "echo 1 AC",
    "edges further-calls AC",
    "kept largest-random RE",
    "kept 1 AC",
    "largest my-1 AC",
    expect.stringContaining("it is multi-pass"),
  ];
  expect(await verdictsIn(workspace)).toEqual(verdicts);
  expect((await workspace.run(["verify", "edges"])).stdout).toContain("1 large case as recorded");
  expect((await workspace.run(["init"])).stdout).toMatch(/Updated problems.lib.order\.ts/);
  expect(await verdictsIn(workspace)).toEqual(expect.arrayContaining(verdicts));
});

test("a workspace of format 3 opens whole, as does its TSJUDGE_HOME", async () => {
  const [workspace, home] = [copyOf("3"), ownHome()];
  cpSync(workspace.path("home"), home.root, { recursive: true });
  // The one edit to what was stored: ROOT stands for the folder's own path.
  home.write({
    "catalog.json": home.read("catalog.json").replace("ROOT", JSON.stringify(workspace.root).slice(1, -1)),
  });
  expect(await verdictsIn(workspace)).toEqual([
    "route 1 AC",
    "route pair AC",
    "total small-5 WA",
    "total sample-1 AC",
  ]);
  expect(await workspace.run(["verify", "route"])).toMatchObject({ status: 0 });
  const { cases } = await workspace.judge("repository/boj/31000.js");
  expect(cases.map(({ name, verdict }) => `${name} ${verdict}`)).toEqual(["sample-1 AC", "my-1 AC"]);
  workspace.write({ "problems/total/solution.js": workspace.read("problems/total/brute.js") });
  expect((await workspace.run(["bundle", "total", "--json"])).json().problems[0].advice).toBe("submit");
});
