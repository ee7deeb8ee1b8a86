#!/usr/bin/env node
// Starts the built harness. In a checkout it first builds it again if a source file has changed.
"use strict";
const { existsSync, readFileSync, statSync } = require("node:fs");
const { join } = require("node:path");

const root = join(__dirname, "..");
const buildScript = join(root, "scripts", "build.mts");

function isCurrent() {
  try {
    const stamps = JSON.parse(readFileSync(join(root, ".build", "sources.json"), "utf8"));
    return Object.entries(stamps).every(([path, mtimeMs]) => statSync(`${root}/${path}`).mtimeMs === mtimeMs);
  } catch {
    return false;
  }
}

if (existsSync(buildScript) && !isCurrent()) {
  const { spawnSync } = require("node:child_process");
  const ready = existsSync(join(root, "node_modules", "tsx"));
  if (
    !ready ||
    spawnSync(process.execPath, ["--import", "tsx", buildScript], { cwd: root, stdio: ["ignore", 2, 2] })
      .status !== 0
  ) {
    console.error(ready ? "tsjudge could not be built." : "Run `npm ci` first.");
    process.exit(2);
  }
}
require("../.build/main.cjs");
