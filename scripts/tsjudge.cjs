#!/usr/bin/env node
// Starts the built harness. In a checkout it first builds it again if a source file has changed.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const { Script } = require("node:vm");

const root = path.join(__dirname, "..");
const built = path.join(root, ".build");
const harness = process.argv[2] === "judge" ? "judge" : "main";

/** @template T @param {() => T} action */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function isCurrent() {
  const stamps = JSON.parse(fs.readFileSync(path.join(built, `${harness}.sources.json`), "utf8"));
  return Object.keys(stamps).every((file) => fs.statSync(`${root}/${file}`).mtimeMs === stamps[file]);
}

function rebuild(buildScript) {
  const { spawnSync } = require("node:child_process");
  const ready = fs.existsSync(path.join(root, "node_modules", "tsx"));
  const options = { cwd: root, stdio: ["ignore", 2, 2] };
  if (ready && spawnSync(process.execPath, ["--import", "tsx", buildScript], options).status === 0) return;
  console.error(ready ? "tsjudge could not be built." : "Run `npm ci` first.");
  process.exit(2);
}

// Compiling is a third of the start-up, so V8's bytecode is kept from the first run that succeeds.
function start() {
  const filename = path.join(built, `${harness}.cjs`);
  const code = fs.readFileSync(filename, "latin1");
  // V8 checks only a source's length, so the name holds the build's id, which ends the file.
  const cacheFile = path.join(built, "bytecode", `${harness}-${code.slice(-17, -1)}-${process.version}`);
  const cachedData = attempt(() => fs.readFileSync(cacheFile));
  const script = new Script(`(function (require, __dirname) {${code}})`, { filename, cachedData });
  process.on("exit", (status) => {
    if (script.cachedDataRejected === false || status !== 0) return;
    // A read-only install just goes without.
    attempt(() => {
      fs.mkdirSync(path.join(built, "bytecode"), { recursive: true });
      fs.writeFileSync(`${cacheFile}.${process.pid}`, script.createCachedData());
      fs.renameSync(`${cacheFile}.${process.pid}`, cacheFile);
    });
  });
  script.runInThisContext()((name) => require(name.startsWith("./") ? path.join(built, name) : name), built);
}

const buildScript = path.join(root, "scripts", "build.mts");
if (fs.existsSync(buildScript) && !attempt(isCurrent)) rebuild(buildScript);
start();
