// Judges the programs of harness/front/cli/broken, each once.
import { readFileSync, readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, has } from "./command.ts";
import { doubling } from "./workspace.ts";

export const BROKEN = join(ROOT, "harness", "front", "cli", "broken");
const TOOLS = { ".c": "gcc", ".cpp": "g++", ".py": "python3", ".java": "javac" };
const LIMITS = { extraTime: false, memoryLimitMb: 128, extraMemory: false, outputLimitMb: 1 };

export const verdictIn = (name) => name.split(".")[1].toUpperCase();
export const statusOf = (verdict) => ({ AC: 0, JE: 2 })[verdict] ?? 1;

/** The slow ones need a compiler, or have to run out of time. */
export function testBrokenPrograms({ slow }) {
  const isSlow = (name) => extname(name) in TOOLS || verdictIn(name) === "TLE";
  for (const name of readdirSync(join(BROKEN, "programs")).filter((each) => isSlow(each) === slow)) {
    test.skipIf(extname(name) in TOOLS && !has(TOOLS[extname(name)]))(`program ${name}`, async () => {
      const text = readFileSync(join(BROKEN, "programs", name), "utf8");
      const verdict = verdictIn(name);
      // Only a program that is meant to time out gets a limit that a busy machine could reach.
      const settings = { ...LIMITS, timeLimitMs: verdict === "TLE" ? 1000 : 10_000 };
      const workspace = doubling({ [name]: text, "problems/p/problem.json": settings });
      const { status, stdout } = await workspace.run(["judge", "p", "--solution", name]);
      expect([status, /^([A-Z]{2,3}) {2}/m.exec(stdout)?.[1]]).toEqual([statusOf(verdict), verdict]);

      const causes = Array.from(text.matchAll(/says: (.*)/g), ([, cause]) => cause);
      if (verdict === "AC") causes.push("1 of 1 case passed");
      expect(causes, "a failing program needs a `says:` comment").not.toEqual([]);
      const report = stdout.replace(/^ +\d+ \| .*says:.*$/gm, "");
      for (const cause of causes) expect(report).toContain(cause);
      expect(stdout).not.toMatch(/\.tsjudge|node:internal|[^\P{Cc}\n]/u);
    });
  }
}
