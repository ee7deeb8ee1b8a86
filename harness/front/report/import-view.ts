// What an import did: what it set and took, what it kept of the user's, and what it could not honour.
import { counted } from "../../base/core/units.ts";
import { shown } from "../../base/files/paths.ts";
import type { Field } from "../../tools/import/start.ts";
import { NOT_A_TEST } from "../../tools/import/formats/package.ts";
import type { Imported } from "../../tools/import/import.ts";
import { labelled, oneLine } from "./style.ts";

const MOST_LISTED = 12;
/** These change no verdict. */
const LABELS: Field[] = ["title", "url"];

function firstOf(items: string[], separator: string): string {
  const rest = items.length > MOST_LISTED ? [`and ${items.length - MOST_LISTED} more`] : [];
  return [...items.slice(0, MOST_LISTED).map(oneLine), ...rest].join(separator);
}

function ruleLines({ format, problem, offered, set, kept, created, keptFiles }: Imported): string[] {
  const fields = set.filter((field) => field !== "unsupported");
  return [
    ...(format ? [`This is ${format}.`] : []),
    ...created.map((file) => `Created ${shown(file)}`),
    ...(fields.length > 0 ? ["Set in problem.json:"] : []),
    ...fields.map((field) => `  ${field}: ${JSON.stringify(offered[field])}`),
    ...kept
      .filter((field) => !LABELS.includes(field))
      .map((field) => {
        const yours = problem.settings[field];
        const what = yours === undefined ? "tolerance" : `${field}, ${JSON.stringify(yours)}`;
        return `Kept your ${what}; the package's ${field} is ${JSON.stringify(offered[field])}.`;
      }),
    ...keptFiles.map((file) => `Kept your ${shown(file)} in place of the package's.`),
  ];
}

function caseLines({ problem, stored, skipped, answered }: Imported): string[] {
  const added = stored.filter((each) => each.added).map(({ name }) => name);
  // A test that was left out matters more than a README that was.
  const left = skipped
    .toSorted((a, b) => Number(a.reason === NOT_A_TEST) - Number(b.reason === NOT_A_TEST))
    .map(({ name, reason }) => `${name}: ${reason}`);
  const names = added.length > 0 ? `: ${firstOf(added, ", ")}` : "";
  return [
    `Added ${counted(added.length, "case")} to ${shown(problem.fixturesFolder)}${names}`,
    ...(answered > 0 ? [`The reference supplied ${counted(answered, "answer")}.`] : []),
    ...(added.length < stored.length
      ? [`Already there: ${counted(stored.length - added.length, "case")}`]
      : []),
    ...(left.length > 0 ? [`Skipped ${counted(left.length, "file")}:\n  ${firstOf(left, "\n  ")}`] : []),
  ];
}

function warningsOf({ problem, stored, warnings }: Imported): string[] {
  const { unsupported = [] } = problem.settings;
  const contradictions = stored.flatMap(({ name, contradicts }) =>
    contradicts ? [`${name} and ${contradicts}`] : [],
  );
  return [
    ...warnings,
    ...(contradictions.length > 0
      ? [`Same input but another answer, both kept: ${firstOf(contradictions, "; ")}`]
      : []),
    ...(unsupported.length > 0
      ? [
          `It cannot be judged as its package says: ${unsupported.join("; ")}. It gets JE until you remove "unsupported" from problem.json.`,
        ]
      : []),
  ];
}

export function importReport(imported: Imported): string {
  const warnings = warningsOf(imported).map((text) => labelled("warning", oneLine(text)));
  return [...ruleLines(imported), ...caseLines(imported), ...warnings].join("\n");
}
