import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// A package can resolve its own name, from the built harness and from its source alike.
const PACKAGE_ROOT = dirname(require.resolve("tsjudge/package.json"));

/** A file that ships with tsjudge. */
export function packageFile(...parts: string[]): string {
  return join(PACKAGE_ROOT, ...parts);
}

/** A script that scripts/build.mts makes to run outside the harness. */
export function builtScript(name: string): string {
  return packageFile(".build", name);
}

/** The folder of a package that tsjudge depends on, or that `from` does. */
export function dependencyFolder(name: string, from: string = packageFile()): string {
  return dirname(createRequire(join(from, "package.json")).resolve(`${name}/package.json`));
}
