// Writes the body of a draft's `input`: a call for each value, list and table, in the user's names.
import { FormulaWriter, indented, namer } from "./code.ts";
import {
  combined,
  extentOf,
  isBig,
  isSame,
  mostOf,
  namedBy,
  offsetIn,
  pairsOf,
  rangeOf,
  rangesIn,
  simplified,
  type Formula,
  type Range,
} from "./formula.ts";
import { isInteger } from "./match.ts";
import { parseBound } from "./ranges.ts";
import {
  MOST_COUNTED,
  blocksOf,
  countersOf,
  formsOf,
  itemsOf,
  type Block,
  type CasesBlock,
  type Item,
  type Layout,
  type Rows,
} from "./shape.ts";
import { testCounter, type Subject } from "./subjects.ts";
import { lettersOf, type InputRule } from "./vocabulary.ts";

/** One call, and the items whose values it returns. */
interface Step {
  call: string;
  items: Item[];
}

/** How many rows or cases are made where no value counts them, unless a sample has more. */
const UNCOUNTED = 100;
const USUAL_CELLS = 1_000_000n;
/** Words that choose a call or its arguments, and so are no options. */
const CALL_WORDS = ["letters", "digits", "oneOf", "parents", "tree", "count", "at"];

const call = (method: string, ...args: (string | false | undefined)[]): string =>
  `io.${method}(${args.filter(Boolean).join(", ")})`;
const braced = (lines: string[]): string => `{\n${indented(lines.join("\n"))}\n}`;
const object = (fields: string[]): string | false => fields.length > 0 && `{ ${fields.join(", ")} }`;
const has = (rules: InputRule[], word: string): boolean | undefined =>
  rules.find((rule) => rule.word === word)?.isOn;

/** The user's ranges, less what the rules leave no room for and what would be too vast to make. */
function narrowed(
  { shape, ranges: given }: Layout,
  subjects: Subject[],
  rules: InputRule[],
): readonly Range[] {
  let ranges = given;
  function narrow(index: number | undefined, end: "min" | "max", bound: Formula): void {
    if (index === undefined || rangesIn(bound).some((range) => range >= index)) return;
    const both = combined(ranges[index][end], end === "min" ? "max" : "min", bound);
    ranges = ranges.with(index, { ...ranges[index], [end]: simplified(both, ranges) });
  }
  for (const subject of subjects) {
    const {
      kinds: [kind],
      item,
      count,
      nodes,
    } = subject;
    const own = rules.filter((rule) => rule.subject === subject);
    if (kind === "pair" && has(own, "sorted")) {
      const differ = rules.some(
        ({ subject: v, word, isOn, value }) =>
          v.item.range === item.range! + 1 && word === "not" && isOn && value === ranges[item.range!].name,
      );
      const { min, max } = ranges[item.range! + 1];
      const from = combined({ range: item.range! }, "+", differ ? 1n : 0n);
      if (isSame(min, ranges[item.range!].min))
        ranges = ranges.with(item.range! + 1, { ...ranges[item.range! + 1], min: from, max });
      else narrow(item.range! + 1, "min", from);
    }
    if (kind === "edges" && has(own, "connected")) narrow(rangeOf(count), "min", combined(nodes!, "-", 1n));
    if (kind === "edges" && has(own, "repeats") === false && !has(own, "directed"))
      narrow(rangeOf(count), "max", pairsOf(nodes!));
    const width = item.count ?? item.length;
    if (
      kind !== "grid" ||
      !shape.includes(subject.block) ||
      mostOf(count!, ranges) * mostOf(width!, ranges) <= MOST_COUNTED
    )
      continue;
    const [first, second] = [count, width]
      .flatMap((side) => rangesIn(side).slice(0, 1))
      .toSorted((a, b) => a - b);
    if (
      second > first &&
      rangeOf(offsetIn(ranges[second].max).base) === undefined &&
      !namedBy(ranges[second]).includes(first)
    )
      narrow(
        second,
        "max",
        combined(
          combined(USUAL_CELLS, "max", extentOf(count!, ranges)[1] * extentOf({ range: second }, ranges)[0]),
          "/",
          { range: first },
        ),
      );
  }
  return ranges;
}

class Writer {
  private readonly layout: Layout;
  private readonly subjects: Subject[];
  private readonly rules: InputRule[];
  private readonly ranges: readonly Range[];
  private readonly variables = new Map<Item | Block, string>();
  private readonly formulas: FormulaWriter;
  /** The items whose values a later call needs. Writing finds them, so the code is written twice. */
  private readonly needed = new Set<Item | Block>();
  /** The argument that is being written, and those of its lengths that no call has taken yet. */
  private argument: Block | undefined;
  private ownLengths = new Set<Item>();

  constructor(layout: Layout, subjects: Subject[], rules: InputRule[]) {
    this.layout = layout;
    this.subjects = subjects;
    this.rules = rules;
    this.ranges = narrowed(layout, subjects, rules);
    const fresh = namer();
    const items = itemsOf(layout.shape);
    for (const block of layout.shape) if (block.argument) this.variables.set(block, fresh(block.argument));
    for (const item of items)
      this.variables.set(
        item,
        fresh(
          item.name ??
            this.ranges.at(item.range ?? Infinity)?.name ??
            this.subjectOf(item)?.name ??
            "command",
        ),
      );
    this.formulas = new FormulaWriter(this.ranges, (range) => {
      const item = items.find((each) => each.range === range)!;
      // From outside an argument, its range stands for its value or length.
      const argument = layout.shape.find(
        (block) => block.argument === this.ranges[range].name && block !== this.argument,
      );
      this.needed.add(argument ?? item);
      const isLength = item.kind === "word" || (argument && item.implicit);
      return `${this.variables.get(argument ?? item)}${isLength ? ".length" : ""}`;
    });
  }

  blocks(blocks: Block[]): string[] {
    return blocks.flatMap((block, index) => {
      if (block.argument) return this.json(block);
      if (block.kind !== "line") return this.repeat(block);
      const next = blocks.at(index + 1);
      if (block.items[0]?.implicit || (next && testCounter(this.layout, next))) return [];
      return [...this.statements(this.steps(block.items)), ...(next ? ["io.endLine();"] : [])];
    });
  }

  private subjectOf(item: Item, isPair = false): Subject | undefined {
    return this.subjects.find(
      (each) => each.item === item && ["pair", "edges"].includes(each.kinds[0]) === isPair,
    );
  }

  private rulesOf(item: Item, isPair = false): InputRule[] {
    const subject = this.subjectOf(item, isPair);
    return this.rules.filter((rule) => rule.subject === subject);
  }

  private bounds(range: number): string {
    const { min, max } = this.ranges[range];
    return [min, max]
      .map((bound) => this.formulas[isBig({ range }, this.ranges) ? "code" : "number"](bound))
      .join(", ");
  }

  /** A length that the input does not spell out is given as its range. */
  private count(count: Formula): string {
    const item = [...this.ownLengths].find(({ range }) => range === rangeOf(count));
    return item && !this.needed.has(item) && this.ownLengths.delete(item)
      ? `[${this.bounds(item.range!)}]`
      : this.formulas.number(count);
  }

  private options(rules: InputRule[], { item, layout }: Subject): string[] {
    const number = (text: string): string =>
      this.formulas.number(parseBound(text, layout.ranges.slice(0, item.range), "a rule"));
    const cell = (text: string): string =>
      item.kind === "integer" && isInteger(text) ? text : JSON.stringify(text);
    const valuesOf = (word: string): string[] =>
      rules.filter((rule) => rule.word === word && rule.isOn).map(({ value }) => value);
    const counts = valuesOf("count").map((value) => {
      const [, what, count] = /^(.[^:]*):?(.*)/s.exec(value)!;
      const [min, max] = (count || "1").split("..").map((end) => (end ? number(end) : "Infinity"));
      return `${/^(\d+|[a-z])$/i.test(what) ? what : JSON.stringify(what)}: ${max ? `[${min}, ${max}]` : min}`;
    });
    const places = valuesOf("at").map((value) => {
      const [, row, column, what] = /^(.*?):(.*?):(.*)/s.exec(value)!;
      return `[${number(row)}, ${number(column)}, ${cell(what)}]`;
    });
    const plain = rules
      .filter(
        ({ word, isOn }, index) =>
          isOn && !CALL_WORDS.includes(word) && rules.findIndex((rule) => rule.word === word) === index,
      )
      .map(
        ({ word, value }) =>
          `${word}: ${value === "" ? true : ["border", "diagonal", "sorted"].includes(word) ? cell(value) : number(value)}`,
      );
    return [
      ...plain,
      ...(counts.length > 0 ? [`count: ${object(counts)}`] : []),
      ...(places.length > 0 ? [`at: [${places.join(", ")}]`] : []),
    ];
  }

  private letters(item: Item): string {
    return JSON.stringify(
      this.rulesOf(item).find(({ word, isOn }) => word === "letters" && isOn)?.value ??
        lettersOf(this.subjectOf(item)!),
    );
  }

  /** A size stays small in small inputs, which a brute force needs, and is at its most in extreme ones. */
  private isSize(range: number): boolean {
    const [least, most] = extentOf({ range }, this.ranges);
    const isBound =
      /^n$/i.test(this.ranges[range].name) ||
      this.layout.ranges.some(({ max }) => rangesIn(max).includes(range));
    const isAlone = blocksOf(this.layout.shape).some(
      (block) => block.kind === "line" && block.items.some((item) => item.range === range),
    );
    return (
      countersOf(this.layout.shape).includes(range) ||
      (isBound && isAlone && least >= 0n && most <= MOST_COUNTED)
    );
  }

  private item(item: Item): string {
    const { kind, range, count, length } = item;
    const [subject, rules] = [this.subjectOf(item), this.rulesOf(item)];
    const options = subject ? this.options(rules, subject) : [];
    if (kind === "integer" && subject && count !== undefined) {
      if (!has(rules, "parents") && !has(rules, "ordered"))
        return call("ints", this.count(count), this.bounds(range!), object(options));
      const { min, max } = this.ranges[range!];
      const hasRoot = min === -1n || (rangeOf(count) !== undefined && min === 0n && isSame(max, count));
      const place = [
        ...(hasRoot ? [`root: ${min as bigint}`] : []),
        ...(min === (hasRoot ? -1n : 0n) ? ["fromZero: true"] : []),
      ];
      return call(
        "parents",
        this.formulas.number(combined(count, "+", hasRoot ? 0n : 1n)),
        object([...place, ...options]),
      );
    }
    let one: string;
    if (kind === "keyword") {
      const words =
        rules.find(({ word, isOn }) => word === "oneOf" && isOn)?.value.split(":") ??
        new Set(subject!.showings.flatMap(({ rows }) => rows.flat()));
      one = call(
        "oneOf",
        `[${(item.literal ? [false, true] : [...words]).map((word) => JSON.stringify(word)).join(", ")}]`,
      );
    } else if (kind === "word") {
      const letters = length === undefined ? `[${this.bounds(range!)}]` : this.count(length);
      one = has(rules, "digits")
        ? call("digits", letters)
        : call("word", letters, this.letters(item), object(options));
    } else
      one = call(
        !subject ? "bigint" : this.isSize(range!) ? "size" : "int",
        this.bounds(range!),
        object(options),
      );
    if (count === undefined) return one;
    return this.argument
      ? call("rows", this.count(count), `() => ${one}`)
      : `for (let _ = 0; _ < ${this.count(count)}; _++) ${one}`;
  }

  private steps(items: Item[]): Step[] {
    const [first, second, ...rest] = items.filter(({ implicit }) => !implicit) as (Item | undefined)[];
    if (!first) return [];
    const [a, b] = [first, second].map((item) => this.ranges.at(item?.range ?? Infinity));
    const { base, offset } = offsetIn(b?.min ?? 0n);
    const isPlain = (item: Item): boolean =>
      this.rulesOf(item).every(
        ({ word, isOn, value }) => !isOn || (word === "not" && value === a!.name && offset === 1n),
      );
    // Drawn together, the ends of an interval can be far apart.
    if (
      this.subjectOf(first, true) &&
      rangeOf(base) === first.range &&
      (offset === 0n || offset === 1n) &&
      [first, second!].every(isPlain) &&
      [0n, offset].some((gap) => isSame(a!.max, combined(b!.max, "-", gap)))
    ) {
      const ends = [a!.min, b!.max].map((end) => this.formulas.number(end));
      const interval = call(
        "ints",
        "2",
        ...ends,
        `{ sorted: true${offset === 1n ? ", distinct: true" : ""} }`,
      );
      return [{ call: interval, items: [first, second!] }, ...this.steps(rest as Item[])];
    }
    return [
      { call: this.item(first), items: [first] },
      ...this.steps(second ? [second, ...(rest as Item[])] : []),
    ];
  }

  private label(items: Item[]): string {
    return items.map((item) => this.variables.get(item)).join(" ");
  }

  private labelled(code: string, label: string): string {
    return code.includes("\n") || !label ? `${code};` : `${code}; // ${label}`;
  }

  private statements(steps: Step[]): string[] {
    return steps.map(({ call: code, items }) => {
      if (!items.some((item) => this.needed.has(item))) return this.labelled(code, this.label(items));
      const names = items
        .map((item) => (this.needed.has(item) ? this.variables.get(item) : ""))
        .join(", ")
        .replace(/, $/, "");
      return `const ${items.length > 1 ? `[${names}]` : names} = ${code};`;
    });
  }

  /** The function that describes a row. Where it matters what that returns, it returns `returned`. */
  private row(items: Item[], returned?: Item[], ending: string[] = []): string {
    const steps = this.steps(items);
    const isExpression =
      ending.length === 0 &&
      (returned ?? items).length === items.length &&
      steps.every((step) => !step.call.startsWith("for "));
    if (isExpression && !items.some((item) => this.needed.has(item)))
      return `() => ${steps.length === 1 ? steps[0].call : `[${steps.map((step) => (step.items.length > 1 ? "..." : "") + step.call).join(", ")}]`}`;
    for (const item of returned ?? []) this.needed.add(item);
    const result = returned ? [`return [${this.label(returned).replaceAll(" ", ", ")}];`] : [];
    return `() => ${braced([...this.statements(steps), ...ending, ...result])}`;
  }

  private commands(forms: Item[][], ending: string[]): string {
    const variable = this.variables.get(forms[0][0]);
    const tags = forms.map(([{ text }]) => (/^\d$/.test(text!) ? text : JSON.stringify(text)));
    const branches = forms.flatMap(([, ...items], index) => {
      const body = this.statements(this.steps(items));
      return body.length === 0
        ? []
        : `if (${variable} === ${tags[index]}) ${body.length === 1 && body[0].startsWith("io.") ? body[0] : braced(body)}`;
    });
    return `() => ${braced([`const ${variable} = io.oneOf([${tags.join(", ")}]);`, ...branches, ...ending])}`;
  }

  private edges({ item, block, nodes, count, layout }: Subject, rules: InputRule[]): string {
    const rest = formsOf(block)[0].slice(2);
    const isOrdered = has(rules, "ordered") || typeof layout.ranges[item.range! + 1].min === "object";
    const isTree = has(rules, "tree");
    const isFree = (word: string, ...barring: unknown[]): boolean =>
      has(rules, word) ?? !(isTree || barring.some(Boolean));
    const options = Object.entries({
      connected: has(rules, "connected"),
      acyclic: has(rules, "acyclic"),
      ordered: isOrdered,
      directed: has(rules, "directed"),
      loops: isFree("loops", isOrdered, has(rules, "acyclic")),
      repeats: isFree("repeats", has(rules, "directed")),
      fromZero: layout.ranges[item.range!].min === 0n,
    }).flatMap(([word, isOn]) => (isOn ? `${word}: true` : []));
    const tail = [
      object(options) || (rest.length > 0 && "{}"),
      rest.length > 0 && this.row(rest, this.argument && rest),
    ];
    const isSpanning = isTree && isSame(count, combined(nodes!, "-", 1n));
    return isSpanning
      ? call("tree", this.formulas.number(nodes!), ...tail)
      : call("graph", this.formulas.number(nodes!), this.count(count!), ...tail);
  }

  private repeatCall(block: Rows | CasesBlock): string {
    const [items = [], ...otherForms] = formsOf(block);
    const [single, pair] = [false, true].map((isPair) => this.subjectOf(items[0], isPair));
    if (pair?.kinds[0] === "edges") return this.edges(pair, this.rulesOf(items[0], true));
    if (single?.kinds[0] === "grid") {
      const [item] = items;
      const options = [
        ...this.options(this.rulesOf(item), single),
        ...(item.kind === "keyword" ? ["spaced: true"] : []),
      ];
      const sides = [block.count!, item.count ?? item.length!].map((side) => this.count(side));
      return call(
        "grid",
        ...sides,
        item.kind === "integer" ? `[${this.bounds(item.range!)}]` : this.letters(item),
        object(options),
      );
    }
    const ending =
      block.lastLine !== undefined && (block.kind === "rows" || block.body.at(-1)!.kind === "line")
        ? ["io.endLine();"]
        : [];
    const point = items.findIndex((item) => has(this.rulesOf(item, true), "distinct"));
    const counter = testCounter(this.layout, block);
    const uncounted = `[1, ${Math.max(UNCOUNTED, ...this.layout.samples.map(({ lines }) => lines.length))}]`;
    const count = counter
      ? this.bounds(counter.range!)
      : block.count === undefined
        ? uncounted
        : this.count(block.count);
    const each =
      block.kind === "cases"
        ? `() => ${braced([...this.blocks(block.body), ...ending])}`
        : otherForms.length > 0
          ? this.commands(block.forms, ending)
          : this.row(
              items,
              this.argument ? items : point < 0 ? undefined : items.slice(point, point + 2),
              ending,
            );
    if (block.lastLine !== undefined) return call("until", JSON.stringify(block.lastLine), count, each);
    return call(counter ? "tests" : "rows", count, each, point >= 0 && "{ distinct: true }");
  }

  private repeat(block: Rows | CasesBlock): string {
    return this.labelled(this.repeatCall(block), this.label(formsOf(block).flat()));
  }

  /** The lengths that an argument has stand on lines of their own before it. */
  private json(block: Block): string {
    const { shape } = this.layout;
    const from = shape.findLastIndex((each, index) => index < shape.indexOf(block) && each.argument) + 1;
    const lengths = itemsOf(shape.slice(from, shape.indexOf(block) + 1)).filter(({ implicit }) => implicit);
    this.argument = block;
    this.ownLengths = new Set(lengths);
    const value = block.kind === "line" ? this.item(block.items[0]) : this.repeatCall(block);
    const named = lengths
      .filter((item) => this.needed.has(item))
      .map((item) => `const ${this.variables.get(item)} = io.length(${this.bounds(item.range!)});`);
    const code = call("json", `() => ${named.length > 0 ? braced([...named, `return ${value};`]) : value}`);
    return this.needed.has(block)
      ? `const ${this.variables.get(block)} = ${code};`
      : this.labelled(code, block.argument!);
  }
}

export function codeFor(layout: Layout, subjects: Subject[], rules: InputRule[]): string {
  const writer = new Writer(layout, subjects, rules);
  writer.blocks(layout.shape);
  return writer.blocks(layout.shape).join("\n");
}

export function fileAround(code: string): string {
  return `import { defineCases } from "tsjudge";\n\nexport default defineCases(${braced([`input(io) ${braced([code])},`])});\n`;
}
