import { cpSync, readFileSync, readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { expect, test } from "vitest";
import { DOUBLE, has } from "../../scripts/testing/command.ts";
import { doubling, folder } from "../../scripts/testing/workspace.ts";

const BROKEN = join(__dirname, "broken");
const TOOLS = { ".cpp": "g++", ".py": "python3", ".java": "javac" };
const LIMITS = {
  timeLimitMs: 1000,
  extraTime: false,
  memoryLimitMb: 128,
  extraMemory: false,
  outputLimitMb: 1,
};

const verdictIn = (name) => name.split(".")[1].toUpperCase();
const statusOf = (verdict) => ({ AC: 0, JE: 2 })[verdict] ?? 1;

for (const name of readdirSync(join(BROKEN, "programs"))) {
  test.skipIf(extname(name) in TOOLS && !has(TOOLS[extname(name)]))(`program ${name}`, async () => {
    const text = readFileSync(join(BROKEN, "programs", name), "utf8");
    const verdict = verdictIn(name);
    // Only a program that is meant to time out gets a limit that a busy machine could reach.
    const workspace = doubling({
      [name]: text,
      "problems/p/problem.json": { ...LIMITS, timeLimitMs: verdict === "TLE" ? 1000 : 10_000 },
    });
    expect(await workspace.judge("p", "--solution", name)).toMatchObject({
      status: statusOf(verdict),
      verdict,
      cases: [{ name: "1", verdict }],
    });

    const { stdout } = await workspace.run(["judge", "p", "--solution", name]);
    expect(stdout.trimEnd().split("\n").at(-1)).toMatch(new RegExp(`^${verdict} `));
    expect(stdout).toContain(/says: (.*)/.exec(text)?.[1] ?? "");
    expect(stdout).not.toMatch(/\.tsjudge|node:internal|[^\P{Cc}\n]/u);
  });
}

test.each(readdirSync(join(BROKEN, "problems")))("problem %s", async (id) => {
  const workspace = folder({ "right.js": DOUBLE });
  cpSync(BROKEN, workspace.root, { recursive: true });
  const result = await workspace.judge(id, "--solution", "right.js");
  expect(result).toMatchObject({ status: statusOf(verdictIn(id)), verdict: verdictIn(id) });
  expect(result.message ?? result.cases.findLast((each) => each.message).message).not.toContain(
    "tsjudge itself failed",
  );
});
