// A row for each solution of a folder. After a search the wrong ones come first, each with its input.
import { relative } from "node:path";
import { clipped, firstLines } from "../../base/core/text.ts";
import { counted } from "../../base/core/units.ts";
import { VERDICTS } from "../../base/core/verdict.ts";
import { shown, slashed, userPath } from "../../base/files/paths.ts";
import { block, indented, oneLine, padded, paint, verdictLabel } from "./style.ts";
import { say } from "../../base/core/language.ts";
import type { Report } from "./json.ts";

export interface Row extends Report {
  file: string;
}

const BAR_WIDTH = 30;

export function progressBar(done: number, all: number): string {
  const filled = Math.floor((BAR_WIDTH * done) / all);
  return `[${"#".repeat(filled).padEnd(BAR_WIDTH)}] ${done}/${all}`;
}

function remarkOn({ verdict, message, advice, cases, objections, checked, findings }: Row): string {
  if (/^\S+( has no cases|: 케이스가 없)/.test(message ?? ""))
    return say.nothingToJudgeBy`nothing to judge it by`;
  if (message) return message;
  if (advice === "look")
    return findings.map(({ kind, line }) => `${kind}:${line}`).join(" ") || say.littleMargin`little margin`;
  if (advice === "unproven")
    return checked!.answers ? say.untried`limits untried` : say.unchecked`answers unchecked`;
  if (advice) return objections!.at(0)?.message ?? "";
  const failed = cases.find((each) => each.verdict === verdict && verdict !== "AC");
  if (failed) return `${failed.name}: ${failed.message}`;
  return `${counted(cases.length, "case")}, ${Math.max(0, ...cases.map(({ cpuMs }) => cpuMs))} ms`;
}

export function rowText(folder: string, row: Row): string {
  const { id, verdict, failure, file } = row;
  const name = oneLine(slashed(relative(folder, userPath(file))).normalize("NFC"));
  const remark = paint("dim", clipped(remarkOn(row).split("\n")[0], 70));
  const heading = `  ${verdict === "JE" ? "-- " : verdictLabel(verdict, 3)}  ${padded(id, 6)}  ${name}  ${remark}`;
  const texts = [
    [say.input`input`, failure?.input],
    [say.expected`expected`, failure?.answer],
    [say.output`output`, verdict === "TLE" ? undefined : failure?.output],
  ];
  const blocks = texts.flatMap(([title, text]) => (text ? block(title!, firstLines(text, 8)) : []));
  return [heading, ...blocks.map((each) => indented(each, " ".repeat(7)))].join("\n");
}

export function verdictTally(folder: string, rows: Row[]): string {
  const tallies = VERDICTS.toReversed().flatMap((verdict) => {
    const { length } = rows.filter((row) => row.verdict === verdict);
    return length === 0 ? [] : `${length} ${verdict === "JE" ? say.notJudged`not judged` : verdict}`;
  });
  return say.judgedFolder`${counted(rows.length, "solution")} in ${shown(folder)}: ${tallies.join(", ")}`;
}

export function folderTable(folder: string, rows: Row[], kept: number): string {
  const titles = {
    hold: say.wrongTitle`Wrong`,
    look: say.lookTitle`Worth a look`,
    unproven: say.unprovenTitle`Unproven`,
    unjudged: say.unjudgedTitle`Not judged`,
  };
  const within = (group: string): Row[] =>
    rows.filter(({ verdict, advice }) => (verdict === "JE" ? "unjudged" : advice) === group);
  const count = (group: string): number => within(group).length;
  const lines = Object.entries(titles).flatMap(([group, title]) =>
    count(group) === 0 ? [] : [paint("bold", title), ...within(group).map((row) => rowText(folder, row))],
  );
  lines.push(
    say.folderTally`${counted(rows.length, "solution")} in ${shown(folder)}: ${count("hold")} wrong, ${count("look")} worth a look, ${count("unproven")} unproven, ${count("unjudged")} not judged, ${count("submit")} passed`,
  );
  if (kept > 0)
    lines.push(say.unchanged`${kept} had not changed since the last run, and were not searched again.`);
  return lines.join("\n");
}
