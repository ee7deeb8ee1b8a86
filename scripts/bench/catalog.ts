// What a catalogue costs. Real testlib programs are needed for that, so it is the one that the user has named.
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bojFolder, catalogInUse } from "../../harness/problem/catalog/in-use.ts";
import { ROOT } from "../runtimes.ts";
import { OUTPUT, TSJUDGE, WORK, median, ratio, timed, workFile, type Section } from "./bench.ts";

/** The first only pays for the precompiled headers, as a user does once. */
const PROBLEMS = ["1074", "1517", "1780", "1914", "1992", "2630", "2751", "11004", "11729", "24060"];

export const catalog: Section = (bench) => {
  const inUse = catalogInUse();
  if (!inUse) {
    console.error("The section catalog is left out, since no catalogue is in use.");
    return () => [];
  }
  // Under their own numbers, the built-in entries would hide them.
  const folder = join(WORK, "renumbered");
  const aliasOf = (id: string): string => `900${id}`;
  const ids = PROBLEMS.filter((id) => existsSync(join(bojFolder(inUse), id, "validator.cpp")));
  cpSync(join(inUse.folder, "third_party", "testlib"), join(folder, "third_party", "testlib"), {
    recursive: true,
  });
  for (const id of ids)
    cpSync(join(bojFolder(inUse), id), join(bojFolder({ folder }), aliasOf(id)), { recursive: true });
  workFile("catalog-home/catalog.json", JSON.stringify({ folder }));
  const withCatalog = ["env", `TSJUDGE_HOME=${join(WORK, "catalog-home")}`, ...TSJUDGE];
  const root = join(WORK, "catalog");
  cpSync(join(ROOT, "problems", "lib"), join(root, "problems", "lib"), { recursive: true });
  workFile("catalog/fixtures/.keep", "");

  function bundleMs(id: string): number {
    const { wallMs } = timed([...withCatalog, "bundle", id, "--root", root]);
    if (!readFileSync(OUTPUT, "utf8").includes("agree with the catalogue's reference"))
      throw new Error(`bundle ${id} did not check its answers against the catalogue`);
    return wallMs;
  }
  const validatorOf = (id: string): string => join(bojFolder(inUse), id, "validator.cpp");
  const compiler = ["g++", "-O2", "-w", "-I", join(inUse.folder, "third_party", "testlib")];
  const [, ...samples] = ids.map((id) => {
    workFile(
      `catalog/problems/${aliasOf(id)}/solution.ts`,
      readFileSync(join(ROOT, "problems", id, "solution.ts")),
    );
    const { wallMs: build } = timed([...compiler, validatorOf(id), "-o", join(WORK, "validator")]);
    return { build, first: bundleMs(aliasOf(id)), later: bundleMs(aliasOf(id)) };
  });
  const middle = (field: "build" | "first" | "later"): number => median(samples.map((each) => each[field]));

  const [plain, layered] = [["env", ...TSJUDGE], withCatalog].map((command) =>
    bench.add(() => timed([...command, "judge", "1074"])),
  );
  return () => [
    ratio("first bundle / a testlib build", middle("first"), middle("build"), { atMost: 1.5 }),
    ratio("later bundle / a testlib build", middle("later"), middle("build"), { atMost: 0.4 }),
    ratio("judge with a catalogue / without", layered().wallMs, plain().wallMs, { atMost: 1.05 }),
  ];
};
