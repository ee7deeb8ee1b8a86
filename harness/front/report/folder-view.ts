// The table of a whole folder's search: the wrong solutions first, each with its input, and then the unproven.
import { relative } from "node:path";
import { clipped, firstLines } from "../../base/core/text.ts";
import { counted } from "../../base/core/units.ts";
import type { Verdict } from "../../base/core/verdict.ts";
import { shown, slashed } from "../../base/files/paths.ts";
import type { Advice } from "./advice.ts";
import { block, indented, oneLine, padded, paint, verdictLabel } from "./style.ts";
import { say } from "../../base/core/language.ts";

export interface Row {
  path: string;
  /** What is read here of the JSON of `bundle`. */
  report?: {
    id: string;
    verdict: Verdict;
    advice: Advice["kind"];
    message?: string;
    failure?: { input: string; answer?: string; output?: string };
    objections?: { message: string }[];
    findings: { kind: string; line: number }[];
    checked?: { answers: boolean; limits: boolean };
    isHindered?: boolean;
  };
  /** Why there is no report. */
  remark?: string;
  isKept?: boolean;
}

const BAR_WIDTH = 30;

export const unknownRemark = (): string =>
  say.unknownProblem`its problem is unknown; run it alone, with --problem`;

export function unreadRemark(code: string): string {
  return say.unreadable`it cannot be read (${code})`;
}

export function nameBelow(folder: string, path: string): string {
  return oneLine(slashed(relative(folder, path)).normalize("NFC"));
}

export function progressBar(done: number, all: number): string {
  const filled = Math.floor((BAR_WIDTH * done) / all);
  return `[${"#".repeat(filled).padEnd(BAR_WIDTH)}] ${done}/${all}`;
}

function groupOf({ report }: Row): Advice["kind"] | "unjudged" {
  return !report || report.verdict === "JE" ? "unjudged" : report.advice;
}

function remarkOn({ report, remark }: Row): string {
  const { advice, message, objections, checked, findings, verdict } = report ?? {};
  if (remark ?? verdict === "JE")
    return (
      remark ??
      (/^\S+ has no cases/.test(message ?? "")
        ? say.nothingToJudgeBy`nothing to judge it by`
        : (message ?? ""))
    );
  if (advice === "hold") return message ?? objections?.at(0)?.message ?? "";
  if (advice === "look")
    return findings!.map(({ kind, line }) => `${kind}:${line}`).join(" ") || say.littleMargin`little margin`;
  return checked?.answers ? say.untried`limits untried` : say.unchecked`answers unchecked`;
}

function rowLines(folder: string, row: Row): string[] {
  const { id = "", verdict = "JE", failure } = row.report ?? {};
  const remark = paint("dim", clipped(remarkOn(row).split("\n")[0], 70));
  const heading = `  ${verdict === "JE" ? "-- " : verdictLabel(verdict, 3)}  ${padded(id, 6)}  ${nameBelow(folder, row.path)}  ${remark}`;
  const texts = [
    [say.input`input`, failure?.input],
    [say.expected`expected`, failure?.answer],
    [say.output`output`, verdict === "TLE" ? undefined : failure?.output],
  ];
  const blocks = texts.flatMap(([title, text]) => (text ? block(title!, firstLines(text, 8)) : []));
  return [heading, ...blocks.map((each) => indented(each, " ".repeat(7)))];
}

export function folderTable(folder: string, rows: Row[]): string {
  const titles = {
    hold: say.wrongTitle`Wrong`,
    look: say.lookTitle`Worth a look`,
    unproven: say.unprovenTitle`Unproven`,
    unjudged: say.unjudgedTitle`Not judged`,
  };
  const within = (group: string): Row[] => rows.filter((row) => groupOf(row) === group);
  const [wrong, look, unproven, unjudged, right] = [...Object.keys(titles), "submit"].map(
    (group) => within(group).length,
  );
  const kept = rows.filter(({ isKept }) => isKept).length;
  return [
    ...Object.entries(titles).flatMap(([group, title]) =>
      within(group).length === 0
        ? []
        : [paint("bold", title), ...within(group).flatMap((row) => rowLines(folder, row))],
    ),
    say.folderTally`${counted(rows.length, "solution")} in ${shown(folder)}: ${wrong} wrong, ${look} worth a look, ${unproven} unproven, ${unjudged} not judged, ${right} passed`,
    ...(kept > 0
      ? [
          paint(
            "dim",
            say.unchanged`${kept} had not changed since the last run, and were not searched again.`,
          ),
        ]
      : []),
  ].join("\n");
}
