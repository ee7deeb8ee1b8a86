// From all that was found to the few findings that are shown.
import type { Finding, Place } from "../../base/core/fault.ts";
import { isFile } from "../../base/files/disk.ts";
import { readSource } from "../../base/files/clean-text.ts";

const MOST_OF_A_KIND = 3;
const MOST_FINDINGS = 6;
const SILENCER = /\/[/*]\s*tsjudge-ignore\b/;
/** Two kinds that say the same of a line. */
const SAME_AS: Record<string, string | undefined> = { quadratic: "hot-line", undefined: "nan" };

/** By a comment on the line, or alone on the line above. */
function isSilenced({ file, line }: Place): boolean {
  if (!isFile(file)) return false;
  const lines = readSource(file).text.split("\n");
  return SILENCER.test(lines[line - 1] ?? "") || (lines[line - 2] ?? "").trimStart().search(SILENCER) === 0;
}

/** Warnings come ahead of notes. Otherwise the order is kept, and so the first of those that repeat each other. */
export function sifted(findings: Finding[]): Finding[] {
  const topics = new Set<string>();
  const kept: Finding[] = [];
  for (const finding of findings.toSorted((a, b) => Number(!!a.isMild) - Number(!!b.isMild))) {
    const { kind, place } = finding;
    const topic = `${SAME_AS[kind] ?? kind} ${place.line} ${place.file}`;
    if (topics.has(topic) || kept.filter((each) => each.kind === kind).length === MOST_OF_A_KIND) continue;
    topics.add(topic);
    if (!isSilenced(place)) kept.push(finding);
  }
  return kept.slice(0, MOST_FINDINGS);
}
