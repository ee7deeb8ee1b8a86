// Writes a draft's `input`: a call for each value, list and table, in the user's names.
import { codeOf, parseBound, plus, rangeOf, rangesIn, type Formula, type Range } from "./formula.ts";
import { isInteger } from "./match.ts";
import { VOCABULARY, type InputRule, type Subject } from "./rules.ts";
import { countersOf, countsOf, formsOf, type Block, type Item, type Repeated } from "./shape.ts";
import { MOST_COUNTED, rangesOf, type Scaffold } from "./slots.ts";

/** One call, and the items whose values it returns. */
type Step = [call: string, ...items: Item[]];

/** Words that choose a call or its arguments, and so are no options. */
const CALL_WORDS = ["letters", "digits", "oneOf", "parents", "count", "at"];
const RESERVED =
  `arguments await break case catch class const continue debugger default delete do else enum eval export extends
  false finally for function if implements import in instanceof interface let new null package private protected
  public return static super switch this throw true try typeof undefined var void while with yield
  BigInt Infinity Math Number _ io command`.split(/\s+/);

const indented = (code: string): string => code.replace(/^(?=.)/gm, "  ");
const call = (method: string, ...args: (string | false | undefined)[]): string =>
  `io.${method}(${args.filter(Boolean).join(", ")})`;
const braced = (lines: string[]): string => `{\n${indented(lines.join("\n"))}\n}`;
const object = (fields: (string | false)[]): string | false =>
  fields.some(Boolean) && `{ ${fields.filter(Boolean).join(", ")} }`;
const text = (value?: string): string => JSON.stringify(value);
const ruleIn = (rules: InputRule[], word: string): InputRule | undefined =>
  rules.find((rule) => rule.word === word);
const has = (rules: InputRule[], word: string): boolean => ruleIn(rules, word)?.isOn ?? false;

/** How many nodes two columns can join, if both run from 0 or 1 up to one bound. */
export function nodesOf(u: Range, v: Range): Formula {
  return plus(v.max, u.min === "0" ? 1 : 0);
}

/** The body of `input`. Of the rules, no two may contradict each other. */
export function codeFor({ shape, slots }: Scaffold, subjects: Subject[], allRules: InputRule[]): string {
  const ranges = rangesOf(slots);
  // The ranges whose values a later call needs. Writing finds them, so the code is written twice.
  const needed = new Set<number | undefined>();
  let current: string | undefined;
  const taken = new Set(RESERVED);
  function fresh(wanted: string): string {
    const name = wanted.replace(/\P{ID_Continue}/gu, "_");
    return taken.has(name) ? fresh(`${name}2`) : taken.add(name) && name;
  }
  const parameters = new Map(
    shape.flatMap(({ argument }) => (argument ? [[argument, fresh(argument)]] : [])),
  );
  const variables = slots.map(({ name, argument }) =>
    fresh(!argument || argument.column ? name : ["length", "width", "cell"][argument.depth]),
  );

  function blocksCode(blocks: Block[]): string[] {
    return blocks.flatMap((block, index) => {
      if (block.argument) return json(block);
      if (block.kind !== "line") return labelled(repeat(block), formsOf(block).flat());
      const next = blocks.at(index + 1);
      if (next && testCounter(next) !== undefined) return [];
      return [...statements(stepsOf(block.items)), ...(next ? ["io.endLine();"] : [])];
    });
  }

  /** The range that counts test cases, if `block` holds them and the line before it holds only that. */
  function testCounter(block: Block): number | undefined {
    const before = shape[shape.indexOf(block) - 1] as Block | undefined;
    if (block.kind === "line" || before?.kind !== "line" || before.argument) return undefined;
    const [{ range = -1 } = {}, other] = before.items;
    const uses = [...countsOf(shape), ...ranges.flatMap(({ min, max }) => [min, max])].flatMap(rangesIn);
    const isOwn =
      !other && rangeOf(block.count) === range && uses.filter((each) => each === range).length === 1;
    const areTests = isOwn && (block.kind === "cases" || /^(t|tc|tests?|cases)$/i.test(ranges[range].name));
    return areTests && rulesOf(before.items[0]).length === 0 ? range : undefined;
  }

  function variable(range: number): string {
    const { argument, measure } = slots[range];
    if (argument && argument.name !== current)
      return parameters.get(argument.name) + (measure === "value" ? "" : ".length");
    needed.add(range);
    return variables[range] + (measure === "letters" && !argument ? ".length" : "");
  }

  /** JSON has no BigInt. */
  function isBig(range = -1): boolean {
    return !current && !ranges[range].extent.every(Number.isSafeInteger);
  }

  function number(formula: Formula, inBig = false): string {
    const converted = (range: number): string =>
      isBig(range) === inBig ? variable(range) : `${inBig ? "BigInt" : "Number"}(${variable(range)})`;
    return codeOf(formula, converted, inBig);
  }

  function rulesOf(item: Item, isPair = false): InputRule[] {
    return allRules.filter(
      ({ subject }) => subject.item === item && (subject.kinds[0] === "pair") === isPair,
    );
  }

  function bounds(range: number): string {
    const { min, max } = ranges[range];
    return [min, max].map((bound) => number(bound, isBig(range))).join(", ");
  }

  /** A length that the input does not spell out is given as its range. */
  function extentCode(range: number): string {
    const { min, max, name } = ranges[range];
    if (min === max) return number(min);
    return `[${bounds(range)}${current ? "" : `, ${text(name)}`}]`;
  }

  /** With no formula, it is that of the repeats before the end. */
  function countCode(count: Formula | undefined): string {
    if (count === undefined) return extentCode(ranges.length - 1);
    const range = rangeOf(count);
    return current && !needed.has(range) ? extentCode(range) : number(count);
  }

  function optionsOf(item: Item): (string | false)[] {
    const rules = rulesOf(item).filter(({ isOn }) => isOn);
    const amount = (bound: string): string => number(parseBound(bound, ranges.slice(0, item.range)));
    const cell = (value: string): string =>
      item.kind === "integer" && isInteger(value) ? value : text(value);
    const partsOf = (word: string, pattern: RegExp): string[][] =>
      rules.filter((rule) => rule.word === word).map(({ value }) => pattern.exec(value)!.slice(1));
    const counts = partsOf("count", /^(.[^:]*):?(.*)/s).map(([what, count]) => {
      const [min, max] = (count || "1").split("..").map((end) => (end ? amount(end) : "Infinity"));
      return `${/^(\d+|[a-z])$/i.test(what) ? what : text(what)}: ${max ? `[${min}, ${max}]` : min}`;
    });
    const places = partsOf("at", /^(.*?):(.*?):(.*)/s).map(
      ([row, column, what]) => `[${amount(row)}, ${amount(column)}, ${cell(what)}]`,
    );
    const plain = rules.flatMap(({ word, value }) => {
      const code = /border|diagonal|sorted/.test(word) ? cell : amount;
      return CALL_WORDS.includes(word) ? [] : `${word}: ${value === "" ? true : code(value)}`;
    });
    return [
      ...plain,
      counts.length > 0 && `count: ${object(counts)}`,
      places.length > 0 && `at: [${places.join(", ")}]`,
    ];
  }

  /** A size stays small in small inputs, which a brute force needs, and is at its most in extreme ones. */
  function isSize(range: number): boolean {
    const { measure, isMany, name } = slots[range];
    const [least, most] = ranges[range].extent;
    const isBound = /^n$/i.test(name) || ranges.some(({ max }) => rangesIn(max).includes(range));
    return measure === "size" || (isBound && !isMany && least >= 0 && most <= MOST_COUNTED);
  }

  function integers(item: Item, count: Formula): string {
    const rules = rulesOf(item);
    if (!has(rules, "parents") && !has(rules, "ordered"))
      return call("ints", countCode(count), bounds(item.range!), object(optionsOf(item)));
    const { min, max } = ranges[item.range!];
    const hasRoot = min === "-1" || (rangeOf(count) >= 0 && min === "0" && max === count);
    const place = [hasRoot && `root: ${min}`, min === (hasRoot ? "-1" : "0") && "fromZero: true"];
    const nodes = number(plus(count, hasRoot ? 0 : 1));
    return call("parents", nodes, object([...place, ...optionsOf(item)]));
  }

  function single(item: Item): string {
    const { kind, range = -1, length } = item;
    const [rules, options] = [rulesOf(item), optionsOf(item)];
    if (kind === "boolean") return call("oneOf", "[false, true]");
    if (kind === "integer") {
      if (isBig(range)) return call("bigint", bounds(range));
      const name = isSize(range) && !current && `name: ${text(ranges[range].name)}`;
      return call(isSize(range) ? "size" : "int", bounds(range), object([name, ...options]));
    }
    const words = ruleIn(rules, "oneOf")?.value.split(/(?<!\\):/);
    if (words) return call("oneOf", `[${words.map((word) => text(word.replaceAll("\\:", ":"))).join(", ")}]`);
    const letters = kind === "keyword" ? "1" : length === undefined ? extentCode(range) : countCode(length);
    return has(rules, "digits")
      ? call("digits", letters)
      : call("word", letters, text(ruleIn(rules, "letters")?.value), object(options));
  }

  function itemCode(item: Item): string {
    const { kind, count } = item;
    if (count === undefined) return single(item);
    if (kind === "integer" && !isBig(item.range)) return integers(item, count);
    return current
      ? call("rows", countCode(count), `() => ${single(item)}`)
      : `for (let _ = 0; _ < ${countCode(count)}; _++) ${single(item)}`;
  }

  /** Drawn together, the two ends of an interval can be far apart. */
  function intervalOf(first: Item, second: Item): string | undefined {
    if (!subjects.some(({ item, kinds }) => item === first && kinds[0] === "pair")) return undefined;
    const [a, b] = ranges.slice(first.range);
    const gap = [0, 1].findIndex((step) => b.min === plus(`$${first.range}`, step));
    const isPlain =
      [first, second].every((item) => rulesOf(item).length === 0 && slots[item.range!].measure === "value") &&
      [b.max, plus(b.max, -gap)].includes(a.max);
    const sorted = ruleIn(rulesOf(first, true), "sorted");
    if (!(sorted?.isOn || (gap >= 0 && isPlain)) || isBig(second.range)) return undefined;
    const differ = gap === 1 || ruleIn(rulesOf(second), "not")?.value === a.name;
    const options = [`sorted: ${sorted?.value ? text(sorted.value) : true}`, differ && "distinct: true"];
    return call("ints", "2", ...[a.min, b.max].map((end) => number(end)), object(options));
  }

  function stepsOf([first, ...rest]: Item[]): Step[] {
    if (!first) return [];
    const interval = intervalOf(first, rest[0]);
    return interval
      ? [[interval, first, rest[0]], ...stepsOf(rest.slice(1))]
      : [[itemCode(first), first], ...stepsOf(rest)];
  }

  function labelled(code: string, items: Item[]): string {
    const label = items.flatMap(({ range }) => ranges[range!]?.name ?? []).join(" ");
    return code.includes("\n") || code.includes(text(label)) || !label ? `${code};` : `${code}; // ${label}`;
  }

  function statements(steps: Step[]): string[] {
    return steps.map(([code, ...items]) => {
      const names = items.map(({ range }) => (needed.has(range) ? variables[range!] : ""));
      if (!names.some(Boolean)) return labelled(code, items);
      return `const ${items.length > 1 ? `[${names.join(", ").replace(/, $/, "")}]` : names[0]} = ${code};`;
    });
  }

  /** The function that describes a row. In an argument, it returns the row. */
  function rowCode(items: Item[], ending: string[] = []): string {
    const steps = stepsOf(items);
    const calls = steps.map(([code, ...own]) => (own.length > 1 && steps.length > 1 ? "..." : "") + code);
    const isNamed = items.some(({ range }) => needed.has(range));
    if (ending.length === 0 && !isNamed && !calls.some((code) => code.startsWith("for ")))
      return `() => ${calls.length === 1 ? calls[0] : `[${calls.join(", ")}]`}`;
    if (!current) return `() => ${braced([...statements(steps), ...ending])}`;
    const names = items.map((item) => (item.range === undefined ? itemCode(item) : variable(item.range)));
    return `() => ${braced([...statements(steps.filter(([, item]) => item.kind !== "boolean")), `return [${names.join(", ")}];`])}`;
  }

  function commands(forms: Item[][], ending: string[]): string {
    const tags = forms.map(([tag]) => (/^\d$/.test(tag.text!) ? tag.text : text(tag.text)));
    const branches = forms.flatMap(([, ...items], index) => {
      const body = statements(stepsOf(items));
      const branch = body.length === 1 && body[0].startsWith("io.") ? body[0] : braced(body);
      return body.length === 0 ? [] : `if (command === ${tags[index]}) ${branch}`;
    });
    return `() => ${braced([`const command = io.oneOf([${tags.join(", ")}]);`, ...branches, ...ending])}`;
  }

  function edges([first, second, ...rest]: Item[], count?: Formula): string {
    const rules = rulesOf(first, true);
    const [u, v] = ranges.slice(first.range);
    const isOrdered = has(rules, "ordered") || has(rules, "sorted") || rangesIn(v.min).length > 0;
    const isTree = has(rules, "tree");
    const isFree = (word: string, ...barring: boolean[]): boolean =>
      ruleIn(rules, word)?.isOn ?? !(isTree || barring.includes(true));
    const options = Object.entries({
      connected: has(rules, "connected"),
      acyclic: has(rules, "acyclic"),
      ordered: isOrdered,
      directed: has(rules, "directed"),
      loops: isFree("loops", isOrdered, has(rules, "acyclic"), has(rulesOf(second), "not")),
      repeats: isFree("repeats", has(rules, "directed"), has(rules, "distinct")),
      fromZero: u.min === "0",
    }).map(([word, isOn]) => isOn && `${word}: true`);
    const tail = [object(options) || (rest.length > 0 && "{}"), rest.length > 0 && rowCode(rest)];
    return isTree
      ? call("tree", number(nodesOf(u, v)), ...tail)
      : call("graph", number(nodesOf(u, v)), countCode(count), ...tail);
  }

  function repeat(block: Repeated): string {
    const [items = [], ...otherForms] = formsOf(block);
    const [item] = items;
    const isOnly = (kind: "grid" | "edges", { word }: InputRule): boolean =>
      VOCABULARY[word][0].includes(kind);
    if (rulesOf(item, true).some((rule) => isOnly("edges", rule))) return edges(items, block.count);
    const width = item?.count ?? item?.length;
    const isRagged = current && item.count && slots[rangeOf(width)].isMany;
    const isGrid = subjects.some((each) => each.item === item && each.kinds[0] === "grid");
    if (isGrid && !isRagged && rulesOf(item).every((rule) => isOnly("grid", rule))) {
      const cells =
        item.kind === "integer" ? `[${bounds(item.range!)}]` : text(ruleIn(rulesOf(item), "letters")?.value);
      const options = [...optionsOf(item), item.kind === "keyword" && "spaced: true"];
      if (item.kind !== "integer" || !isBig(item.range))
        return call("grid", countCode(block.count), countCode(width), cells, object(options));
    }
    // A table of any other kind has its width drawn once, before its rows.
    if (current && width && !isRagged) needed.add(rangeOf(block.count)).add(rangeOf(width));
    const endsLine =
      block.lastLine !== undefined && (block.kind === "rows" || block.body.at(-1)!.kind === "line");
    const ending = endsLine ? ["io.endLine();"] : [];
    const each =
      block.kind === "cases"
        ? `() => ${braced([...blocksCode(block.body), ...ending])}`
        : otherForms.length > 0
          ? commands(block.forms, ending)
          : rowCode(items, ending);
    const counter = testCounter(block);
    if (counter !== undefined) return call("tests", bounds(counter), each);
    if (block.lastLine !== undefined)
      return call("until", text(block.lastLine), countCode(block.count), each);
    const isDistinct = items.some((column) => has(rulesOf(column, true), "distinct"));
    return call("rows", countCode(block.count), each, isDistinct && "{ distinct: true }");
  }

  function json(block: Block): string {
    current = block.argument;
    const value = block.kind === "line" ? itemCode(block.items[0]) : repeat(block);
    const lengths = countersOf([block])
      .filter((range) => needed.has(range))
      .map((range) => `const ${variables[range]} = io.length(${bounds(range)});`);
    const code = lengths.length > 0 ? braced([...lengths, `return ${value};`]) : value;
    return `const ${parameters.get(block.argument!)} = io.json(() => ${code});`;
  }

  blocksCode(shape);
  const result = object([...parameters.values()]);
  return [...blocksCode(shape), ...(result ? [`return ${result};`] : [])].join("\n");
}

export function fileAround(code: string, unread: string[]): string {
  const left = [
    "// The statement says this too. Make input() keep each, then delete it here: until then no limits count as tried.",
    `unread: [\n${indented(unread.map((each) => `${text(each)},`).join("\n"))}\n],`,
  ];
  const fields = [`input(io) ${braced([code])},`, ...(unread.length > 0 ? left : [])];
  return `import { defineCases } from "tsjudge";\n\nexport default defineCases(${braced(fields)});\n`;
}
