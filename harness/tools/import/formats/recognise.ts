// Tells a package's format by the file that describes it, which may sit below the top of a zip.
import { dirname, join } from "node:path";
import { Fault } from "../../../base/core/fault.ts";
import { counted } from "../../../base/core/units.ts";
import { isFile } from "../../../base/files/disk.ts";
import { shown } from "../../../base/files/paths.ts";
import { below, namesLike, type TestSet } from "../test-set.ts";
import { readKattis } from "./kattis.ts";
import { readTestsAlone, type Package } from "./package.ts";
import { readPolygon } from "./polygon.ts";
import { readTestcaseAc } from "./testcase-ac.ts";

const MANIFESTS = ["problem.xml", "problem.yaml", "metadata.yaml"];

/** The folder that holds the package, as a prefix of the set's names. */
function rootOf(set: TestSet): string {
  const names = [...set.sizes.keys()];
  const folderOf = (name: string): string => name.slice(0, name.lastIndexOf("/") + 1);
  const roots = new Set(
    names.filter((name) => MANIFESTS.includes(name.slice(folderOf(name).length))).map(folderOf),
  );
  if (roots.size === 0) {
    const only = folderOf(names[0] ?? "");
    return names.every((name) => folderOf(name) === only) && isTestcaseAc(below(set, only)) ? only : "";
  }
  const [top, ...others] = [...roots].toSorted((a, b) => a.length - b.length);
  const beside = others.filter((root) => !root.startsWith(top));
  if (beside.length === 0) return top;
  throw new Fault(
    `${set.label} holds ${counted(beside.length + 1, "problem")}, such as ${top} and ${beside[0]}. ${set.folder ? "Name" : "Unpack it and name"} one problem's folder.`,
  );
}

/** Its metadata.yaml is optional. */
function isTestcaseAc(set: TestSet): boolean {
  return namesLike(set, /^(metadata\.yaml|correct(_[^/]*)?\.(?!txt$|in$|out$|ans$)\w+)$/).length > 0;
}

function packageAbove(folder: string): string | undefined {
  const above = [dirname(folder), dirname(dirname(folder))];
  return above.find((parent) => MANIFESTS.some((name) => isFile(join(parent, name))));
}

/** The package, and the set in which its names hold. */
export async function recognise(whole: TestSet): Promise<{ set: TestSet; found: Package }> {
  const set = below(whole, rootOf(whole));
  if (set.sizes.has("problem.xml")) return { set, found: await readPolygon(set) };
  // Other judges also have a problem.yaml.
  if (set.sizes.has("problem.yaml") && namesLike(set, /^data\//).length > 0)
    return { set, found: await readKattis(set) };
  if (isTestcaseAc(set)) return { set, found: await readTestcaseAc(set) };

  const found = readTestsAlone(whole);
  const parent = whole.folder && packageAbove(whole.folder);
  if (parent)
    found.warnings.push(`These are the tests alone. For the limits and checker, import ${shown(parent)}.`);
  return { set: whole, found };
}
