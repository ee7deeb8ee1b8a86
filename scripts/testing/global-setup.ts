import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CHROMIUM, FIREFOX } from "../browser.ts";
import { TESTED_VERSIONS, runtimePath } from "../runtimes.ts";
import { isWineReady } from "../under-wine.ts";
import { LAUNCHER, has } from "./command.ts";

export default function setup() {
  // No test may meet the catalogue of whoever runs it.
  const home = (process.env.TSJUDGE_HOME = mkdtempSync(join(tmpdir(), "tsjudge-home-")));
  // Builds the harness once, before the workers race to.
  execFileSync(process.execPath, [LAUNCHER, "--version"]);
  const missing = [
    !CHROMIUM && "the page tests, for lack of a browser: put chromium on PATH",
    !FIREFOX && "the page tests in Firefox: put firefox-esr or firefox on PATH",
    !TESTED_VERSIONS.every((version) => existsSync(runtimePath(version))) &&
      "the tests on the judges' Node versions: run `npm run runtimes`",
    !isWineReady() && "the test on Windows Node: install Wine, and run `npm run runtimes`",
    ...["g++", "clang++", "javac", "python3", "time"].map(
      (tool) => !has(tool) && `the tests that need ${tool}`,
    ),
  ].filter(Boolean);
  if (process.env.CI && missing.length > 0) throw new Error(`CI must not skip ${missing.join("; ")}`);
  return () => {
    rmSync(home, { recursive: true, force: true });
    for (const what of missing) console.log(`SKIPPED ${what}.`);
  };
}
