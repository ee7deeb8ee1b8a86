// What `add` makes of text for a function problem: a table of examples, or the arguments of one call.
import { Fault } from "../../../base/core/fault.ts";
import { clipped } from "../../../base/core/text.ts";
import { counted } from "../../../base/core/units.ts";
import type { Examples } from "../kind.ts";
import { isJson, readCells } from "./cells.ts";
import { splitOutside } from "./split.ts";
import { readTable, rejoined } from "./table.ts";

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
