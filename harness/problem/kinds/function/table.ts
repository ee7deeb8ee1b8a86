// A problem page's table of examples, as pasted: a column for each argument, and a last one for the result.
// A browser parts the cells with tabs. Some terminals turn those into spaces, and notes use Markdown's bars.
import { Fault } from "../../../base/core/fault.ts";
import { quoted } from "../../../base/core/text.ts";
import { counted } from "../../../base/core/units.ts";
import type { Examples } from "../kind.ts";
import { isJson, readCells } from "./cells.ts";
import { splitOutside } from "./split.ts";

const RESULT_TITLE = /^(results?|return|answer|output|출력|결과)$/i;
const NUMBERING_TITLE = /^(no|번호|예제|예시)$/i;
const TITLE = /^[\p{L}_$][\p{L}\d_$ ()]*$/u;

const byTabs = (line: string): string[] => line.trim().split("\t");
const byBars = (line: string): string[] => splitOutside(line.trim().replace(/^\||\|$/g, ""), /\|/);
const bySpaces = (line: string): string[] => splitOutside(line.trim(), /\s/).filter((cell) => cell !== "");

function splitterFor(line: string): (line: string) => string[] {
  const split = line.trim().includes("\t") ? byTabs : line.includes("|") ? byBars : bySpaces;
  return (each) => split(each).map((cell) => cell.trim());
}

function areTitles(cells: string[]): boolean {
  return cells.every((cell) => TITLE.test(cell) && !isJson(cell));
}

function isHeader(line: string): boolean {
  const cells = splitterFor(line)(line);
  return areTitles(cells) && cells.findLastIndex((cell) => RESULT_TITLE.test(cell)) > 0;
}

/** Joins an array or object that is broken over lines. Empty lines take the place of those that moved up. */
export function rejoined(lines: string[]): string[] {
  const rows = lines.map(() => "");
  let [start, depth, previous] = [0, 0, ""];
  for (const [index, line] of lines.entries()) {
    if (line === "") continue;
    if (depth <= 0 || !(/[,:[{]\s*$/.test(previous) || /^\s*[,\]}]/.test(line))) [start, depth] = [index, 0];
    const code = line.replace(/"(?:[^"\\]|\\.)*"/g, "");
    depth += code.split(/[[{]/).length - code.split(/[\]}]/).length;
    rows[start] += previous = line;
  }
  return rows;
}

/** Some pages number the rows, or explain them after the result. */
function examplesOf(titles: string[], rows: string[][], notes: string[]): Examples {
  const resultAt = titles.findLastIndex((title) => RESULT_TITLE.test(title));
  const isAside = (index: number): boolean =>
    index === 0 ? titles.length > 2 && NUMBERING_TITLE.test(titles[0]) : resultAt > 0 && index > resultAt;
  const columns = titles.flatMap((title, index) => {
    if (isAside(index)) notes.push(`The column ${quoted(title)} was left out.`);
    const cells = rows.map((row) => row[index]);
    return isAside(index) ? [] : [readCells(cells, (row) => `Row ${row + 1}, ${title}`, notes)];
  });
  const cases = rows.map((_, index) => {
    const values = columns.map((column) => `${column[index]}\n`);
    return { input: values.slice(0, -1).join(""), answer: values.at(-1)! };
  });
  const names = titles.filter((_, index) => !isAside(index)).slice(0, -1);
  const isNamed =
    names.every((name) => /^[\p{L}_$][\p{L}\d_$]*$/u.test(name)) && new Set(names).size === names.length;
  return { cases, notes, parameters: isNamed ? names : undefined };
}

/** Nothing if the text is no table, and so holds one argument a line. */
export function readTable(text: string): Examples | undefined {
  const lines = text
    .replaceAll("\u00a0", " ")
    .replaceAll("\u200b", "")
    .split(/\r?\n/)
    .filter((line) => line.trim() !== "" && !/^[\s|:]*--[-\s|:]*$/.test(line));
  if (lines.every(isJson)) return undefined;
  const headerAt = lines.findIndex(isHeader);
  const firstAt = headerAt >= 0 ? headerAt : lines.findIndex((line) => line.trim().includes("\t"));
  if (firstAt < 0) return undefined;

  const split = splitterFor(lines[firstAt]);
  const first = split(lines[firstAt]);
  const hasHeader = headerAt >= 0 || areTitles(first);
  const titles = first.map((cell, index) => (hasHeader ? cell : `column ${index + 1}`));
  const below = rejoined(lines.slice(hasHeader ? firstAt + 1 : firstAt)).filter((line) => line !== "");
  // The page's next heading, or any other prose, ends the table.
  const end = below.findIndex((line) => split(line).length === 1 && /^\s*[\p{L}#※]/u.test(line));
  const rows = below.slice(0, end < 0 ? undefined : end).map(split);
  if (rows.length === 0) throw new Fault("The table has no row under its header, so nothing was added.");
  const ragged = rows.findIndex((row) => row.length !== titles.length);
  if (ragged >= 0) {
    throw new Fault(
      `Row ${ragged + 1} of the table has ${counted(rows[ragged].length, "cell")}, not ${titles.length}, so nothing was added. Copy whole rows.`,
    );
  }

  if (RESULT_TITLE.test(rows.at(-1)![0])) {
    throw new Fault(
      "This table has a row for each argument, not a column, so nothing was added. Paste the arguments one a line instead.",
    );
  }
  return examplesOf(
    titles,
    rows,
    end < 0 ? [] : [`The text from ${quoted(below[end].trim())} on is no part of the table.`],
  );
}
