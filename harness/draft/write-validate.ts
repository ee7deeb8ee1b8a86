// Writes the body of a draft's `validate` for an input of lines. It holds an input to the user's ranges and
// not to the samples' habits, so that it refuses no case that the statement allows.
import { FormulaWriter, indented } from "./code.ts";
import { isBig, namedBy, type Formula, type Range } from "./formula.ts";
import type { Habits } from "./habits.ts";
import { countersOf, type Block, type Cases, type Item, type Rows, type Shape } from "./shape.ts";
import type { Naming } from "./write-random.ts";

const CLASSES = ["a-z", "A-Z", "0-9", "가-힣"];

/** A character class for the letters. A few samples cannot show them all, so one letter admits its kin. */
function classOf(letters: string): string {
  if (/^[01]+$/.test(letters)) return "[01]";
  const kin = CLASSES.filter((each) => new RegExp(`[${each}]`).test(letters)).join("");
  const others = Array.from(letters).filter((letter) => !new RegExp(`[${kin}]`).test(letter));
  const escaped = others
    .join("")
    .replace(/[\\\]^/[-]/g, "\\$&")
    .replace(/[\p{Cc}\p{Z}]/gu, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return `[${kin}${escaped}]`;
}

export class ValidateWriter {
  private readonly ranges: readonly Range[];
  private readonly habits: Habits;
  private readonly naming: Naming;
  private readonly formulas: FormulaWriter;
  /** The ranges whose values are needed again, and so get a variable. */
  private readonly kept: Set<number>;
  private readonly indexes: string[];

  constructor(shape: Shape, ranges: readonly Range[], habits: Habits, naming: Naming) {
    this.ranges = ranges;
    this.habits = habits;
    this.naming = naming;
    this.formulas = new FormulaWriter(ranges, naming.values);
    this.kept = new Set([...countersOf(shape), ...ranges.flatMap(namedBy)]);
    this.indexes = ["test", "row", "column"].map(naming.fresh);
  }

  blocks(blocks: Block[]): string[] {
    return blocks.flatMap((block) => (block.kind === "line" ? this.line(block.items) : this.repeat(block)));
  }

  private counting(index: string, count: Formula): string {
    return `for (let ${index} = 0; ${index} < ${this.formulas.number(count)}; ${index}++)`;
  }

  private repeat(block: Rows | Cases): string[] {
    const body =
      block.kind === "cases"
        ? this.blocks(block.body)
        : block.forms.length === 1
          ? this.line(block.forms[0])
          : this.commands(block.forms);
    const goesOn =
      block.lastLine === undefined ? "!input.atEnd()" : `!input.skipLine(${JSON.stringify(block.lastLine)})`;
    const opening =
      block.count === undefined
        ? `while (${goesOn})`
        : this.counting(this.indexes[block.kind === "cases" ? 0 : 1], block.count);
    return [`${opening} {`, ...indented(body), "}"];
  }

  private commands(forms: Item[][]): string[] {
    const choice = this.naming.fresh("tag");
    const tags = forms.map(([{ text }]) => text!);
    const branches = forms.flatMap(([{ text }, ...items]) => {
      const reads = items.map((item) => this.item(item));
      return reads.length === 0
        ? []
        : [`if (${choice} === ${JSON.stringify(text)}) {`, ...indented(reads), "}"];
    });
    const read = `input.word(/${tags.map((tag) => tag.replace(/[^\p{L}\p{N}_-]/gu, "\\$&")).join("|")}/);`;
    return [branches.length > 0 ? `const ${choice} = ${read}` : read, ...branches, "input.endLine();"];
  }

  private line(items: Item[]): string[] {
    return [...items.map((item) => this.item(item)), "input.endLine();"];
  }

  private item(item: Item): string {
    const { range, count } = item;
    const variable = this.naming.variableOf(item);
    if (count === undefined && this.kept.has(range!)) return `const ${variable} = ${this.read(item)};`;
    const label = range === undefined ? "" : ` // ${variable}`;
    if (count === undefined) return `${this.read(item)};${label}`;
    if (item.kind === "integer" && !isBig({ range: range! }, this.ranges))
      return `input.ints(${this.formulas.number(count)}, ${this.bounds(range!, "number").join(", ")});${label}`;
    return `${this.counting(this.indexes[2], count)} ${this.read(item)};${label}`;
  }

  private bounds(range: number, form: "code" | "number"): string[] {
    const { min, max } = this.ranges[range];
    return [min, max].map((bound) => this.formulas[form](bound));
  }

  private read(item: Item): string {
    const habit = this.habits.get(item);
    if (item.kind === "integer") {
      const big = isBig({ range: item.range! }, this.ranges);
      return `input.${big ? "bigint" : "int"}(${this.bounds(item.range!, big ? "code" : "number").join(", ")})`;
    }
    if (habit?.kind !== "letters") return "input.word()";
    const letters = habit.alphabet + habit.once;
    const flags = /[\u{10000}-\u{10ffff}]/u.test(letters) ? "u" : "";
    const { min, max } =
      item.length === undefined ? this.ranges[item.range!] : { min: item.length, max: item.length };
    const ends = min === max ? [min] : [min, max];
    if (ends.every((end) => typeof end === "bigint"))
      return `input.word(/${classOf(letters)}{${ends.join(",")}}/${flags})`;
    const repeats = ends.map((end) => (typeof end === "bigint" ? end : `\${${this.formulas.number(end)}}`));
    const source = `${classOf(letters).replace(/[\\`]|\$(?=\{)/g, "\\$&")}{${repeats.join(",")}}`;
    return `input.word(new RegExp(\`${source}\`${flags && ', "u"'}))`;
  }
}
