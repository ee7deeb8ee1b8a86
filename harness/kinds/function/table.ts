// A problem page's table of examples, as pasted: a column for each argument, and a last one for the result.
// A browser parts the cells with tabs. Some terminals turn those into spaces, and notes use Markdown's bars.
import { Fault } from "../../core/fault.ts";
import { quoted } from "../../core/text.ts";
import { counted } from "../../core/units.ts";
import type { Examples } from "../kind.ts";
import { isJson, readCells } from "./cells.ts";
import { splitOutside } from "./split.ts";

const RESULT_TITLE = /^(results?|return|answer|output)$/i;
const TITLE = /^[\p{L}_$][\p{L}\d_$ ]*$/u;

const byTabs = (line: string): string[] => line.trim().split("\t");
const byBars = (line: string): string[] => splitOutside(line.trim().replace(/^\||\|$/g, ""), /\|/);
const bySpaces = (line: string): string[] => splitOutside(line.trim(), /\s/).filter((cell) => cell !== "");

function splitterFor(line: string): (line: string) => string[] {
  const split = line.trim().includes("\t") ? byTabs : line.includes("|") ? byBars : bySpaces;
  return (each) => split(each).map((cell) => cell.trim());
}

function isHeader(line: string): boolean {
  const cells = splitterFor(line)(line);
  if (cells.length < 2 || isJson(line) || !cells.every((cell) => TITLE.test(cell) && !isJson(cell)))
    return false;
  return RESULT_TITLE.test(cells.at(-1)!);
}

function isOpen(row: string): boolean {
  const code = row.replace(/"(?:[^"\\]|\\.)*"/g, "");
  return code.split("[").length > code.split("]").length;
}

/** A page may break a long array over lines. */
function rejoined(lines: string[]): string[] {
  const rows: string[] = [];
  for (const line of lines) {
    if (rows.length > 0 && /[,[]\s*$/.test(rows.at(-1)!) && isOpen(rows.at(-1)!))
      rows[rows.length - 1] += line;
    else rows.push(line);
  }
  return rows;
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
  const hasHeader = headerAt >= 0 || first.every((cell) => TITLE.test(cell) && !isJson(cell));
  const titles = first.map((cell, index) => (hasHeader ? cell : `column ${index + 1}`));
  const below = rejoined(lines.slice(hasHeader ? firstAt + 1 : firstAt));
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

  const notes = end < 0 ? [] : [`The text from ${quoted(below[end].trim())} on is no part of the table.`];
  const columns = titles.map((title, index) =>
    readCells(
      rows.map((row) => row[index]),
      (row) => `Row ${row + 1}, ${title}`,
      notes,
    ),
  );
  const cases = rows.map((_, index) => {
    const values = columns.map((column) => `${column[index]}\n`);
    return { input: values.slice(0, -1).join(""), answer: values.at(-1)! };
  });
  return { cases, notes };
}
