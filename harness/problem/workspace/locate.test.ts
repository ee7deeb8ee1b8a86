import { utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { DOUBLE } from "../../../scripts/testing/command.ts";
import { doubling, folder } from "../../../scripts/testing/workspace.ts";

const TWO = {
  "problems/q/solution.js": 'console.log("q");',
  "fixtures/q/1.in": "1",
  "fixtures/q/1.out": "q",
};
const verdicts = ({ json }) => json().problems.map(({ id, verdict }) => `${id} ${verdict}`);

test("a path to a problem's folder, file or fixture names it, from anywhere", async () => {
  const workspace = doubling(TWO);
  const outside = folder().root;
  for (const [typed, cwd] of [
    [".", workspace.path("problems/q")],
    ["solution.js", workspace.path("problems/q")],
    ["../q", workspace.path("fixtures/p")],
    [workspace.path("fixtures/q/1.in"), outside],
  ])
    expect(verdicts(await workspace.run(["judge", typed, "--json"], { cwd }))).toEqual(["q AC"]);
  expect(verdicts(await workspace.run(["judge", ".", "--json"]))).toEqual(["p AC", "q AC"]);
  const bare = await workspace.run(["judge", "--json"], { cwd: workspace.path("problems/q") });
  expect(verdicts(bare)).toEqual(["p AC", "q AC"]);
});

test("a program named by its path is the one judged, unless it serves the solution", async () => {
  const workspace = doubling({
    "problems/p/solution.js": 'require("./twice");\n// require("./wrong/x.js");',
    "problems/p/twice.js": DOUBLE,
    "problems/p/cases.ts": "export default {};",
    "problems/p/wrong/x.js": "console.log(0);",
  });
  expect(await workspace.judge("problems/p/wrong/x.js")).toMatchObject({ status: 1, verdict: "WA" });
  for (const helper of ["twice.js", "cases.ts"])
    expect((await workspace.run(["judge", `problems/p/${helper}`])).stdout).toMatch(/solution\.js[^]*AC/);
});

test("with no id, the folder's problem or else the last edited runs, named on standard error", async () => {
  const workspace = doubling(TWO);
  utimesSync(workspace.path("problems/p/solution.js"), 1, 1);
  expect(await workspace.run(["try"])).toMatchObject({
    stdout: "q\n",
    stderr: "Problem q, the last edited.\n",
  });
  const here = await workspace.run(["try"], { cwd: workspace.path("fixtures/p"), input: "4" });
  expect(here).toMatchObject({ stdout: "8\n", stderr: "Problem p, as this is its folder.\n" });
  expect((await workspace.run(["try", "--solution", "problems/p/solution.js"])).stderr).toContain(
    "Problem p,",
  );
});
