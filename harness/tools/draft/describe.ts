// A shape in words, for the user to confirm.
import { clipped } from "../../base/core/text.ts";
import { FormulaWriter } from "./code.ts";
import { rangesIn, type Formula } from "./formula.ts";
import { Matcher, isOver, startOf, type SampleSpot } from "./match.ts";
import {
  blocksOf,
  countersOf,
  formsOf,
  type Block,
  type Item,
  type Repeat,
  type InputShape,
  type Sample,
} from "./shape.ts";

const SHOWN_ROWS = 3;
const SHOWN_WIDTH = 30;

function formulaText(formula: Formula, names: readonly string[]): string {
  const ranges = names.map((name) => ({ name, min: 0n, max: 0n }));
  return new FormulaWriter(ranges, (range) => names[range])
    .number(formula)
    .replaceAll("Math.", "")
    .replaceAll(" ** ", "^");
}

/** Names for the ranges of a shape that was found without any. */
export function usualNames(shape: InputShape): string[] {
  const pools = {
    size: "NMQPRL",
    value: "KXYZDE",
    list: "ABCFG",
    word: "SUVW",
    column: "abcdefghpqrstuvwxyz",
  };
  const counters = countersOf(shape);
  const blocks = blocksOf(shape);
  // A first value that counts nothing, before one that counts rows, is most often a graph's N.
  const isNodeCount = (range: number): boolean =>
    range === 0 && counters[0] === 1 && shape[1]?.kind === "rows";
  const caseCounters = blocks.flatMap((block) => (block.kind === "cases" ? rangesIn(block.count) : []));
  const names: string[] = [];
  for (const block of blocks)
    for (const items of formsOf(block))
      for (const { kind, range, count } of items) {
        if (range === undefined) continue;
        const inRows = block.kind === "rows";
        const [pool] = [
          range === caseCounters[0] && "T",
          (counters.includes(range) || isNodeCount(range)) && pools.size,
          kind === "word" && pools.word,
          (count !== undefined || (inRows && items.length === 1)) && pools.list,
          inRows
            ? pools.column
            : counters.length === 0 && shape.length === 1 && items.length === 1
              ? "N"
              : pools.value,
        ].filter((letters) => letters !== false);
        names[range] = Array.from(pool).find((letter) => !names.includes(letter)) ?? `x${range + 1}`;
      }
  return names;
}

function itemText({ kind, range, length, count, text }: Item, names: readonly string[]): string {
  const name = names[range ?? -1] as string | undefined;
  if (kind === "tag") return text!;
  const letters = length === undefined ? undefined : `${formulaText(length, names)} characters`;
  if (count !== undefined) {
    const noun = kind === "integer" ? "numbers" : letters ? `words of ${letters}` : `${kind}s`;
    return `${formulaText(count, names)} ${noun}${name ? ` ${name}` : ""}`;
  }
  return kind === "integer" ? name! : (letters ?? (name ? `a word ${name}` : "a keyword"));
}

function lineText(items: Item[], names: readonly string[]): string {
  const texts = items.map((item) => itemText(item, names));
  return texts.join(texts.some((text) => text.includes(" ")) ? ", " : " ") || "a blank line";
}

function repeatText({ count, lastLine }: Repeat, noun: string, names: readonly string[]): string {
  if (count !== undefined) return `${formulaText(count, names)} ${noun}`;
  return `${noun} until ${lastLine === undefined ? "the end" : `"${lastLine}"`}`;
}

function blockText(block: Block, names: readonly string[]): string {
  if (block.kind === "line") return lineText(block.items, names);
  if (block.kind === "cases")
    return `${repeatText(block, "cases", names)}, each [${outlineOf(block.body, names)}]`;
  return `${repeatText(block, "lines", names)}, each ${block.forms.map((items) => lineText(items, names)).join(" or ")}`;
}

/** On one line, such as "N M / M lines, each u v w". */
export function outlineOf(shape: InputShape, names: readonly string[]): string {
  return shape.map((block) => blockText(block, names)).join(" / ");
}

function annotated(shape: InputShape, names: readonly string[], place: SampleSpot): [string, string][] {
  return shape.flatMap((block): [string, string][] => {
    const start = { ...place, known: place.known.slice() };
    new Matcher().blocks([block], place);
    if (block.kind === "cases" && !isOver(block, start) && place.line > start.line) {
      const first = annotated(block.body, names, start).map(([line, text]): [string, string] => [
        line,
        text && `  ${text}`,
      ]);
      const more: [string, string][] = start.line < place.line ? [["…", ""]] : [];
      return [["", `${repeatText(block, "cases", names)}, each:`], ...first, ...more];
    }
    const lines = place.sample.lines
      .slice(start.line, place.line)
      .map((words) => clipped(words.join(" "), SHOWN_WIDTH));
    const shown = lines.length > SHOWN_ROWS ? [...lines.slice(0, SHOWN_ROWS - 1), "…"] : lines;
    return (shown.length > 0 ? shown : [""]).map((line, index) => [
      line,
      index === 0 ? blockText(block, names) : "",
    ]);
  });
}

/** The sample's lines, each with what the shape takes it for. */
export function besideSample(shape: InputShape, names: readonly string[], sample: Sample): string {
  const rows = annotated(shape, names, startOf(sample));
  const width = Math.max(...rows.map(([line]) => line.length));
  return rows.map(([line, text]) => `  ${line.padEnd(width)}  │ ${text}`.trimEnd()).join("\n");
}
