// A built-in entry deals in values, and the harness in texts. These calls go from the one to the other.
import type { InputGenerator, Line } from "../../base/api/cases.ts";
import type { Entry, EntryGenerator, Sample } from "../../base/api/problem.ts";
import { say } from "../../base/core/language.ts";
import { Reading } from "../inputs/io/reading.ts";
import { TokenReader } from "../inputs/token-reader.ts";

export function isEntry(exported: unknown): exported is Entry {
  const { title, input, answer, samples = [], examples = [] } = Object(exported) as Partial<Entry>;
  return Boolean(title && input && answer) && samples.length + examples.length > 0;
}

export function isFunctionEntry({ samples, examples }: Entry): boolean {
  return typeof (samples?.[0] ?? examples![0]).input !== "string";
}

function asLines(text: string): string {
  return `${text.replace(/\n$/, "")}\n`;
}

/** JSON would turn these into null, or drop them, and so hide a slip. */
function jsonLine(value: unknown): string {
  const text = JSON.stringify(value);
  if (
    text === undefined ||
    (text.includes("null") &&
      [value]
        .flat(Infinity)
        .some((each) => each === undefined || Number.isNaN(each) || each === Infinity || each === -Infinity))
  )
    throw new Error("a value holds undefined, NaN or Infinity");
  return text;
}

export function sampleTexts({ input, answer }: Sample): { input: string; answer: string } {
  return typeof input === "string"
    ? { input: asLines(input), answer: asLines(String(answer)) }
    : { input: asLines(input.map(jsonLine).join("\n")), answer: asLines(jsonLine(answer)) };
}

export function generatorFrom(entry: Entry, make: EntryGenerator): InputGenerator {
  return isFunctionEntry(entry) ? (random) => make(random).map(jsonLine) : (make as InputGenerator);
}

/** What `input` returns for a text. Throws a ReadFailure if that is not legal. */
export function inputOf({ input }: Entry, text: string): unknown {
  const reader = new TokenReader(text, { mayRound: true });
  const value = new Reading(reader).read(input);
  reader.requireEnd();
  return value;
}

export function answerTo(entry: Entry, text: string): string {
  const answer = entry.answer(inputOf(entry, text));
  if (isFunctionEntry(entry)) return asLines(jsonLine(answer));
  const lines = Array.isArray(answer) ? (answer as Line[]) : [answer as Line];
  return asLines(lines.map((line) => (Array.isArray(line) ? line.join(" ") : line)).join("\n"));
}

/** For an entry that has a `check`. */
export function checkedBy(entry: Entry, input: string, output: string, answer: string): boolean | string {
  const value = (text: string): unknown => (isFunctionEntry(entry) ? JSON.parse(text) : text.trimEnd());
  const [read, right] = [inputOf(entry, input), value(answer)];
  try {
    return entry.check!(read, value(output), right);
  } catch {
    return say.wrongForm`the output does not have the form that the problem asks for`;
  }
}
