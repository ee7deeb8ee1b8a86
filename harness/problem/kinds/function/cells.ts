// The cells of an example table as JSON. People write them, so a few are only nearly JSON.
import { Fault } from "../../../base/core/fault.ts";
import { clipped } from "../../../base/core/text.ts";

const TOKEN = /"(?:[^"\\]|\\.)*"|'[^']*'|[“”][^“”"]*[“”"]|‘[^’]*’|\b(?:true|false)\b/gi;

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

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
export function readCells(cells: string[], nameOf: (index: number) => string, notes: string[]): string[] {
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
