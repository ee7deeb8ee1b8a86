import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { CHROMIUM, FIREFOX } from "../browser.ts";
import { TESTED_VERSIONS, runtimePath } from "../runtimes.ts";
import { LAUNCHER, has } from "./command.ts";

export default function setup() {
  // Builds the harness once, before the workers race to.
  execFileSync(process.execPath, [LAUNCHER, "--version"]);
  const missing = [
    !CHROMIUM && "the page tests, for lack of a browser: put chromium on PATH",
    !FIREFOX && "the page tests in Firefox: put firefox-esr or firefox on PATH",
    !TESTED_VERSIONS.every((version) => existsSync(runtimePath(version))) &&
      "the tests on the judges' Node versions: run `npm run runtimes`",
    ...["g++", "javac", "python3", "time"].map((tool) => !has(tool) && `the tests that need ${tool}`),
  ].filter(Boolean);
  if (process.env.CI && missing.length > 0) throw new Error(`CI must not skip ${missing.join("; ")}`);
  return () => missing.forEach((what) => console.log(`SKIPPED ${what}.`));
}
