// What `add` makes of text for a function problem: a page's table of examples, or the arguments of one call.
// A browser parts the cells with tabs, some terminals with spaces, and notes with Markdown's bars. People write the
// cells, so a few are only nearly JSON.
import { Fault } from "../../../base/core/fault.ts";
import { clipped, quoted } from "../../../base/core/text.ts";
import { counted } from "../../../base/core/units.ts";
import type { Examples } from "../kind.ts";
import { splitOutside, isJson } from "./json-text.ts";

const TOKEN = /"(?:[^"\\]|\\.)*"|'[^']*'|[“”][^“”"]*[“”"]|‘[^’]*’|\b(?:true|false)\b/gi;

/** With thousands separators gone, and other languages' quotes and booleans respelled. */
function respelled(cell: string): string {
  if (/^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(cell)) return cell.replaceAll(",", "");
  return cell.replace(TOKEN, (token) => {
    if (token.startsWith('"')) return token;
    return /^[tf]/i.test(token) ? token.toLowerCase() : JSON.stringify(token.slice(1, -1));
  });
}

function isBareText(cell: string): boolean {
  return cell !== "" && !/^[[{"'“‘]|["\]}]$/.test(cell) && !/^[-\d.]+,[-\d,. ]*$/.test(cell);
}

/**
 * Reads cells of one type, such as a column. It adds to `notes` each reading that is not the cell as written,
 * and throws a Fault for a cell with no obvious one.
 */
function readCells(cells: string[], nameOf: (index: number) => string, notes: string[]): string[] {
  const jsons = cells.map((cell) => (isJson(cell) ? cell : respelled(cell)));
  // Beside abc, a bare 123 is text too.
  const holdsText = jsons.some((json, index) => !isJson(json) && isBareText(cells[index]));
  return cells.map((cell, index) => {
    const json = holdsText && isBareText(cell) ? JSON.stringify(cell) : jsons[index];
    const where = `${nameOf(index)}: ${clipped(cell, 60) || "an empty cell"}`;
    if (!isJson(json))
      throw new Fault(`${where} is not JSON, so nothing was added. Write it like [1, 2] or "text".`);
    if (json !== cell) notes.push(`${where} was read as ${clipped(json, 60)}.`);
    return json;
  });
}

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
function rejoined(lines: string[]): string[] {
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
function readTable(text: string): Examples | undefined {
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

/** Sites also print a call on one line, as `[2, 7], 9` or `nums = [2, 7], target = 9`. */
function readLine(line: string, where: string, notes: string[]): string[] {
  if (isJson(line)) return [line];
  const parts = splitOutside(line, /,/);
  const values = parts.map((part) => part.replace(/^\s*[\w$]+\s*=/, "").trim());
  const isCall = parts.join(",") === line && values.every(isJson) && !/^-?\d{1,3}(,\d{3})+$/.test(line);
  if (!isCall) return readCells([line], () => where, notes);
  notes.push(`${where}: ${clipped(line, 60)} was read as ${counted(values.length, "argument")}.`);
  return values;
}

export function readPaste(text: string, answer?: string): Examples {
  const table = readTable(text);
  if (table && answer !== undefined)
    throw new Fault("The table holds its own answers, so leave out --answer.");
  if (table) return table;

  const notes: string[] = [];
  const values = rejoined(text.split("\n").map((line) => line.trim())).flatMap((line, index) =>
    line === "" ? [] : readLine(line, `Line ${index + 1}`, notes),
  );
  const input = values.map((value) => `${value}\n`).join("");
  return {
    cases: [{ input, answer: answer && readCells([answer.trim()], () => "The answer", notes)[0] }],
    notes,
  };
}
