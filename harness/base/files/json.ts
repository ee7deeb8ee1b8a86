import { Fault, messageOf } from "../core/fault.ts";
import { MB } from "../core/units.ts";
import { readText } from "./clean-text.ts";
import { shown } from "./paths.ts";
import { statOf } from "./disk.ts";

/** Reads JSON however it was saved. A blank file is refused, since a failed save leaves one. */
export function readJson(path: string): unknown {
  const name = shown(path);
  if ((statOf(path)?.size ?? 0) > MB) throw new Fault(`${name} is larger than 1 MB, the limit for settings.`);
  const text = readText(path);
  if (text.trim() === "")
    throw new Fault(`${name} is empty. Restore it, or write {} in it if it has nothing to say.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    const message = messageOf(error).replace(/(?: in JSON)? at position (\d+).*/s, (_, at: string) => {
      return ` on line ${text.slice(0, Number(at)).split("\n").length}`;
    });
    throw new Fault(
      `${name} is not valid JSON: ${message}. JSON takes no comments, single quotes or trailing commas.`,
    );
  }
}

export function jsonText(value: unknown): string {
  return JSON.stringify(value, null, 2) + "\n";
}
