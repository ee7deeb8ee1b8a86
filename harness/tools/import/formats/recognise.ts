// Tells a package from tests alone by the file that describes it, which may sit below the top of a zip.
import { dirname, join } from "node:path";
import { Fault } from "../../../base/core/fault.ts";
import { counted } from "../../../base/core/units.ts";
import { isFile } from "../../../base/files/disk.ts";
import { shown } from "../../../base/files/paths.ts";
import { below, namesLike, type TestSet } from "../test-set.ts";
import { readKattis } from "./kattis.ts";
import type { Package } from "./package.ts";
import { readTestsAlone } from "./tests-alone.ts";

/** The folder that holds the package, as a prefix of the set's names. */
function rootOf(set: TestSet): string {
  const roots = namesLike(set, /(^|\/)problem\.yaml$/).map((name) => name.replace(/[^/]+$/, ""));
  const [top = "", ...others] = roots.toSorted((a, b) => a.length - b.length);
  const beside = others.filter((root) => !root.startsWith(top));
  if (beside.length === 0) return top;
  throw new Fault(
    `${set.label} holds ${counted(beside.length + 1, "problem")}, such as ${top} and ${beside[0]}. ${set.folder ? "Name" : "Unpack it and name"} one problem's folder.`,
  );
}

/** The package, and the set in which its names hold. */
export async function recognise(whole: TestSet): Promise<{ set: TestSet; found: Package }> {
  const set = below(whole, rootOf(whole));
  // Other judges also have a problem.yaml.
  if (set.sizes.has("problem.yaml") && namesLike(set, /^data\//).length > 0)
    return { set, found: await readKattis(set) };

  const found = readTestsAlone(whole);
  const above = whole.folder ? [dirname(whole.folder), dirname(dirname(whole.folder))] : [];
  const parent = above.find((folder) => isFile(join(folder, "problem.yaml")));
  if (parent)
    found.warnings.push(`These are the tests alone. For the limits and checker, import ${shown(parent)}.`);
  return { set: whole, found };
}
