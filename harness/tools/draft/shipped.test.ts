// Each shipped problem's own cases.ts is the second opinion on a draft from its samples.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../../scripts/testing/command.ts";
import { brokenRule, loadCasesFile } from "../../problem/cases/cases-file.ts";
import { generateInput } from "../../problem/inputs/random.ts";
import { loadProblem } from "../../problem/workspace/resolve.ts";
import { workspaceAt } from "../../problem/workspace/workspace.ts";
import { draftCases } from "./draft.ts";
import { loadDraft } from "./try-out.ts";

test.each([
  ["11729", "N=1..20"],
  ["1914", "N=1..100"],
  ["1992", "N=1..64 N:powerOf=2"],
  ["2630", "N=2..128 A=0..1 N:powerOf=2"],
  ["1780", "N=1..2187 A=-1..1 N:powerOf=3"],
  ["1074", "N=1..15 r=0..2^N-1 c=0..2^N-1"],
  ["2751", "N=1..1e6 A=-1e6..1e6 A:distinct"],
  ["24060", "N=5..5e5 K=1..1e8 A=1..1e9 A:distinct"],
  ["24090", "N=5..1e4 K=1..1e8 A=1..1e9 A:distinct"],
  ["1517", "N=1..5e5 A=-1e9..1e9"],
  ["11004", "N=1..5e6 K=1..N A=-1e9..1e9"],
])("a draft of %s from %s makes only legal inputs", async (id, words) => {
  const folder = join(ROOT, "fixtures", id);
  const inputs = readdirSync(folder)
    .filter((name) => /^sample.*\.in$/.test(name))
    .map((name) => ({ name, text: readFileSync(join(folder, name), "utf8") }));
  const { random } = loadDraft((await draftCases({ inputs, words: words.split(" ") })).code);
  const shipped = await loadCasesFile(loadProblem(workspaceAt(ROOT), id));
  for (const growth of [0, "small", 100])
    for (const style of ["tiny", "edges", "uniform", "highest", "lowest", "rising", "falling"])
      expect(await brokenRule(shipped, generateInput(random, { seed: id, style, growth }))).toBeUndefined();
});
