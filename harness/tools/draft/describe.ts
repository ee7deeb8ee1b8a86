// A shape in words, for the user to confirm.
import { clipped } from "../../base/core/text.ts";
import { codeOf, type Formula } from "./formula.ts";
import { Matcher, sampleOf } from "./match.ts";
import type { Block, InputText, Item } from "./shape.ts";
import { namesOf, type Scaffold } from "./slots.ts";

const SHOWN_WIDTH = 30;

function blockText(block: Block, names: readonly string[]): string {
  const number = (formula: Formula): string => codeOf(formula, (range) => names[range]);
  function itemText({ kind, range = -1, length, count, text }: Item): string {
    const letters = length && `${number(length)} characters`;
    if (!count)
      return text ?? letters ?? (kind === "integer" ? names[range] : `a ${kind} ${names[range] ?? ""}`);
    return `${number(count)} ${kind === "integer" ? "number" : kind}s ${letters ? `of ${letters}` : (names[range] ?? "")}`;
  }
  function lineText(items: Item[]): string {
    const texts = items.map((item) => itemText(item).trim());
    return texts.join(texts.some((text) => text.includes(" ")) ? ", " : " ") || "a blank line";
  }
  if (block.kind === "line") return lineText(block.items);
  const noun = block.kind === "rows" ? "lines" : "cases";
  const each =
    block.kind === "rows"
      ? block.forms.map(lineText).join(" or ")
      : `[${block.body.map((inner) => blockText(inner, names)).join(" / ")}]`;
  const end = block.lastLine === undefined ? "the end" : `"${block.lastLine}"`;
  return `${block.count ? `${number(block.count)} ${noun}` : `${noun} until ${end}`}, each ${each}`;
}

/** On one line, such as "N M / M lines, each u v w". */
export function outlineOf({ shape, slots }: Scaffold): string {
  return shape.map((block) => blockText(block, namesOf(slots))).join(" / ");
}

/** The line of the sample at which each block starts, with what the shape takes it for. */
export function besideSample({ shape, slots }: Scaffold, input: InputText): string {
  const [sample, names] = [sampleOf(input), namesOf(slots)];
  const place = { sample, line: 0, known: [] };
  const rows = shape.flatMap((block) => {
    const start = place.line;
    new Matcher().blocks([block], place);
    const first = [clipped(sample.lines[start]?.join(" ") ?? "", SHOWN_WIDTH), blockText(block, names)];
    return place.line > start + 1 ? [first, ["…", ""]] : [first];
  });
  const width = Math.max(...rows.map(([line]) => line.length));
  const lines = rows.map(([line, text]) => `  ${line.padEnd(width)}  │ ${text}`.trimEnd());
  return [`${input.name} reads as:`, ...lines].join("\n");
}
