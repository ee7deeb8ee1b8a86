// Drives the command in throwaway workspaces, whose paths hold Korean letters and a space. `tsjudge` and a
// folder's `run` and `judge` call it in-process; `start` spawns it, for what needs signals or a process of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import which from "which";
import { ROOT } from "../runtimes.ts";
import { runInProcess } from "./in-process.ts";

export { ROOT };
export const LAUNCHER = join(ROOT, "scripts", "tsjudge.cjs");
export const DOUBLE = 'console.log(2 * Number(require("fs").readFileSync(0, "utf8")));\n';
export const onLinux = process.platform === "linux";

export const has = (tool) => which.sync(tool, { nothrow: true }) !== null;

export function start(argv, { cwd = ROOT, env = {}, input = "" } = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_|INIT_CWD|LC_|TSJUDGE_LANG|NODE_OPTIONS|NODE_EXTRA)/i.test(name),
  );
  const child = spawn(argv[0], argv.slice(1), {
    cwd,
    env: { ...Object.fromEntries(inherited), LANG: "C.UTF-8", ...env },
  });
  const running = { child, stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (running.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (running.stderr += text));
  child.stdin.on("error", () => {}).end(input);
  const ended = once(child, "close").then(([status]) => {
    const { stdout, stderr } = running;
    return { status, stdout, stderr, all: stdout + stderr, json: () => JSON.parse(stdout) };
  });
  return Object.assign(running, { ended });
}

export const run = (argv, options?) => start(argv, options).ended;
export const tsjudge = (words, options?) => runInProcess(words, { cwd: ROOT, ...options });

export class Folder {
  root: string;

  constructor(prefix = "작업 공간-") {
    this.root = realpathSync(mkdtempSync(join(tmpdir(), prefix)));
  }

  path = (name) => join(this.root, name);
  read = (name) => readFileSync(this.path(name), "utf8");
  list = (name) => readdirSync(this.path(name)).toSorted();
  remove = () => rmSync(this.root, { recursive: true, force: true });
  start = (words, options?) => start([process.execPath, LAUNCHER, ...words], { cwd: this.root, ...options });
  run = (words, options?) => tsjudge(words, { cwd: this.root, ...options });

  /** An object is written as JSON. */
  write(files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(
        this.path(name),
        typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content),
      );
    }
    return this;
  }

  copy(...names) {
    for (const name of names) cpSync(join(ROOT, name), this.path(name), { recursive: true });
    return this;
  }

  async judge(...words) {
    const result = await this.run(["judge", ...words, "--json"]);
    return { status: result.status, ...result.json().problems[0] };
  }
}
