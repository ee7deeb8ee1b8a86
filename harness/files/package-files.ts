import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// The harness always runs as one file in .build/, a level below the package.
const PACKAGE_ROOT = join(__dirname, "..");

/** A file that ships with tsjudge. */
export function packageFile(...parts: string[]): string {
  return join(PACKAGE_ROOT, ...parts);
}

/** A script that scripts/build.mts makes to run outside the harness. */
export function builtScript(
  name: "probe.cjs" | "simulator.cjs" | "guest.js" | "tracer.cjs" | "page.js" | "page.css",
): string {
  return packageFile(".build", name);
}

/** The folder of a package that tsjudge depends on, or that `from` does. */
export function dependencyFolder(name: string, from: string = packageFile()): string {
  return dirname(createRequire(join(from, "package.json")).resolve(`${name}/package.json`));
}
