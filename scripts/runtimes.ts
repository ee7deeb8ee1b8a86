// The judges' own Node versions, from npm. They stay out of node_modules, where they would shadow `node`.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(__dirname, "..");

/** Codeforces, BOJ and AtCoder: the bundles are tested on these. */
export const TESTED_VERSIONS = ["15.8.0", "16.13.1", "22.19.0"];

const HOST_PACKAGE = `node-${process.platform === "win32" ? "win" : process.platform}-${process.arch}`;

export function runtimePath(version: string, packageName: string = HOST_PACKAGE): string {
  const executable = packageName.startsWith("node-win") ? "node.exe" : "node";
  return join(
    ROOT,
    ".cache",
    "runtimes",
    `${packageName}-${version}`,
    "node_modules",
    packageName,
    "bin",
    executable,
  );
}

/** Runs npm, which must have started this script. */
export function npm(args: string[]): void {
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath!, ...args], { stdio: "inherit" });
  if (status !== 0) throw new Error(`npm ${args.join(" ")} failed`);
}

export function installRuntime(version: string, packageName: string = HOST_PACKAGE): string {
  const path = runtimePath(version, packageName);
  if (!existsSync(path))
    npm(["install", "--force", "--prefix", join(path, "..", "..", "..", ".."), `${packageName}@${version}`]);
  return path;
}
