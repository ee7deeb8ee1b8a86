// Each folder here is a workspace as a release stored it, hashes included. None is ever edited.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder } from "../testing/workspace.ts";

test("a workspace of format 1 opens whole", async () => {
  const workspace = folder();
  cpSync(join(__dirname, "1"), workspace.root, { recursive: true });
  const { problems } = (await workspace.run(["judge", "--json"])).json();
  expect(
    problems.flatMap(({ id, cases }) => cases.map(({ name, verdict }) => `${id} ${name} ${verdict}`)),
  ).toEqual(["mean 1 AC", "pair sample-1 AC", "pair x AC", "pair every-choice AC"]);
  expect(await workspace.run(["verify", "old"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/as recorded[^]*WA on every-choice, as declared/),
  });
  expect((await workspace.run(["explain", "pair"])).stdout).toContain("2 are left.");
});
