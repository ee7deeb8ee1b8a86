#!/usr/bin/env node
// Starts the built harness. In a checkout it first builds it again if a source file has changed.
"use strict";
const { existsSync, readFileSync, statSync } = require("node:fs");

const root = `${__dirname}/..`;
const stamps = `${root}/.build/sources.json`;
const isUnchanged = ([file, time]) =>
  statSync(`${root}/${file}`, { throwIfNoEntry: false })?.mtimeMs === time;

if (
  existsSync(`${root}/scripts/build.mts`) &&
  !(existsSync(stamps) && Object.entries(require(stamps)).every(isUnchanged))
) {
  const argv = ["--import", "tsx", "scripts/build.mts"];
  const ready = existsSync(`${root}/node_modules/tsx`);
  const { spawnSync } = require("node:child_process");
  if (!ready || spawnSync(process.execPath, argv, { cwd: root, stdio: ["ignore", 2, 2] }).status !== 0) {
    console.error(ready ? "tsjudge could not be built." : "Run `npm ci` first.");
    process.exit(2);
  }
}

// Under `ulimit -v`, glibc's arena for each thread would use up the address space before we could name the limit.
const isCapped =
  process.platform === "linux" && /address space +\d/.test(readFileSync("/proc/self/limits", "utf8"));
if (isCapped && !process.env.MALLOC_ARENA_MAX) {
  const options = { stdio: "inherit", env: { ...process.env, MALLOC_ARENA_MAX: "1" } };
  process.exit(
    require("node:child_process").spawnSync(process.execPath, process.argv.slice(1), options).status ?? 2,
  );
}
require(`${root}/.build/main.cjs`);
