// Writes the body of a draft's `random`: a constant for each value, list and table, in the user's names.
import { FormulaWriter, indented, listed } from "./code.ts";
import { combined, isBig, mostOf, rangeOf, type Formula } from "./formula.ts";
import { isDrawnAtOnce, isOfPair } from "./habits.ts";
import type { GraphHabit, PairHabit } from "./pairs.ts";
import type { Recipe } from "./recipe.ts";
import { blocksOf, type Block, type Cases, type Item, type Rows } from "./shape.ts";

export interface Naming {
  /** The variable that holds an item. */
  variableOf: (item: Item) => string;
  /** The expression for each range's value; for a word, its length. */
  values: readonly string[];
  /** A variable of the draft's own. */
  fresh: (wanted: string) => string;
  /** Lengths that a function's arguments do not spell out. */
  implicit: ReadonlySet<Item>;
  /** The variable that holds a block's rows, where the user named them. */
  tables: ReadonlyMap<Block, string>;
}

/** Statements, and the expressions for the lines that they make. Those of many lines start with `...`. */
export interface Part {
  statements: string[];
  lines: string[];
}

const SMALL_COUNT = 3;

function joined(parts: Part[]): Part {
  return {
    statements: parts.flatMap(({ statements }) => statements),
    lines: parts.flatMap(({ lines }) => lines),
  };
}

/** The body of a function that makes one line. */
function returning({ statements, lines }: Part): string[] {
  return [...statements, `return ${lines[0]};`];
}

function tagCode({ text = "" }: Item): string {
  return /^\d$/.test(text) ? text : JSON.stringify(text);
}

export class RandomWriter {
  private readonly recipe: Recipe;
  private readonly naming: Naming;
  private readonly formulas: FormulaWriter;

  constructor(recipe: Recipe, naming: Naming) {
    this.recipe = recipe;
    this.naming = naming;
    this.formulas = new FormulaWriter(recipe.ranges, naming.values);
  }

  /** `depth` is how far the statements will be indented. */
  blocks(blocks: Block[], depth: number): Part {
    return joined(
      blocks.map((block) =>
        block.kind === "line" ? this.line(block.items, depth) : this.repeat(block, depth),
      ),
    );
  }

  private bounds(range: number): string[] {
    const { min, max } = this.recipe.ranges[range];
    const code = (bound: Formula): string =>
      isBig({ range }, this.recipe.ranges) ? this.formulas.code(bound) : this.formulas.number(bound);
    return [code(min), code(max)];
  }

  /** The method of `random` that chooses one value of the range, and its arguments. */
  private choice(range: number): [string, string[]] {
    const { ranges, sizes, sharers, shape, uncounted } = this.recipe;
    const bounds = this.bounds(range);
    if (sharers.has(range)) return ["count", [...bounds, this.formulas.number(sharers.get(range)!)]];
    if (!sizes.has(range)) return [isBig({ range }, ranges) ? "bigint" : "int", bounds];
    const countsCases = blocksOf(shape).some(
      (block) => block.kind === "cases" && (uncounted.get(block) ?? rangeOf(block.count)) === range,
    );
    return [
      "size",
      countsCases && mostOf({ range }, ranges) > SMALL_COUNT ? [...bounds, String(SMALL_COUNT)] : bounds,
    ];
  }

  private declared(variable: string, range: number, depth: number): string[] {
    const [method, args] = this.choice(range);
    return listed(`const ${variable} = random.${method}(`, args, ");", depth);
  }

  private value(item: Item): string {
    const habit = this.recipe.habits.get(item);
    if (habit?.kind === "keywords")
      return `random.pick([${habit.words.map((word) => (item.literal ? word : JSON.stringify(word))).join(", ")}])`;
    const chosen = (): string => {
      const [method, args] = this.choice(item.range!);
      return `random.${method}(${args.join(", ")})`;
    };
    if (habit?.kind !== "letters") return chosen();
    return `random.string(${item.length === undefined ? chosen() : this.formulas.number(item.length)}, ${JSON.stringify(habit.alphabet)})`;
  }

  private list(item: Item, count: Formula): string {
    const { habits, ranges } = this.recipe;
    const [habit, length] = [habits.get(item), this.formulas.number(count)];
    if (item.kind !== "integer" || isBig({ range: item.range! }, ranges))
      return `random.rows(${length}, () => ${this.value(item)})`;
    const bounds = this.bounds(item.range!).join(", ");
    if (habit?.kind === "permutation")
      return `random.permutation(${length})${ranges[item.range!].min === 0n ? ".map((value) => value - 1)" : ""}`;
    if (habit?.kind === "parents")
      return `random.tree(${this.formulas.number(combined(count, "+", 1n))}).map(([parent]) => parent)`;
    const method =
      habit?.kind === "distinct" || (habit?.kind === "sorted" && habit.strictly) ? "distinct" : "ints";
    return `random.${method}(${length}, ${bounds})${habit?.kind === "sorted" ? ".sort((a, b) => a - b)" : ""}`;
  }

  private pair(first: number, habit: PairHabit): string {
    const bounds = `${this.bounds(first)[0]}, ${this.bounds(first + 1)[1]}`;
    if (habit.kind !== "interval") return `random.distinct(2, ${bounds})`;
    return `random.interval(${bounds}${habit.gap > 0n ? `, ${habit.gap}` : ""})`;
  }

  /** `drawn` is the expression for this row's edge or point, if it has one. */
  private line(items: Item[], depth: number, drawn?: string): Part {
    const { variableOf, implicit } = this.naming;
    const statements: string[] = [];
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      const habit = this.recipe.habits.get(item);
      if (item.kind === "tag") continue;
      const variable = variableOf(item);
      if (isOfPair(habit))
        statements.push(
          `const [${variable}, ${variableOf(items[++index])}] = ${isDrawnAtOnce(habit) ? drawn : this.pair(item.range!, habit)};`,
        );
      else if (item.kind === "integer" && item.count === undefined)
        statements.push(...this.declared(variable, item.range!, depth));
      else
        statements.push(
          `const ${variable} = ${item.count === undefined ? this.value(item) : this.list(item, item.count)};`,
        );
    }
    const shown = items.filter((item) => !implicit.has(item));
    const words = shown.map((item) => {
      if (item.kind === "tag") return tagCode(item);
      return `${item.count !== undefined && shown.length > 1 ? "..." : ""}${variableOf(item)}`;
    });
    if (shown.length === 0) return { statements, lines: items.length === 0 ? ['""'] : [] };
    return { statements, lines: [words.length === 1 ? words[0] : `[${words.join(", ")}]`] };
  }

  private repeat(block: Rows | Cases, depth: number): Part {
    const own = this.recipe.uncounted.get(block);
    const count = block.count ?? { range: own! };
    const { statements, lines } =
      block.kind === "cases" ? this.cases(block, count, depth) : this.rows(block, count, depth);
    return {
      statements: [
        ...(own === undefined ? [] : this.declared(this.naming.values[own], own, depth)),
        ...statements,
      ],
      lines: block.lastLine === undefined ? lines : [...lines, JSON.stringify(block.lastLine)],
    };
  }

  private loop(variable: string, count: Formula, body: string[], parameter = ""): Part {
    const opening = `const ${variable} = random.rows(${this.formulas.number(count)}, (${parameter}) => {`;
    return { statements: [opening, ...indented(body), "});"], lines: [`...${variable}`] };
  }

  private cases({ body }: Cases, count: Formula, depth: number): Part {
    const variable = this.naming.fresh("cases");
    const { statements, lines } = this.blocks(body, depth + 1);
    const loop = this.loop(variable, count, [...statements, ...listed("return [", lines, "];", depth + 1)]);
    return { statements: loop.statements, lines: [`...${variable}.flat()`] };
  }

  private rows(block: Rows, count: Formula, depth: number): Part {
    const { habits, ranges } = this.recipe;
    const { fresh, tables, variableOf } = this.naming;
    const [items] = block.forms;
    const named = (wanted: string): string => tables.get(block) ?? fresh(wanted);

    if (block.forms.length > 1) return this.commands(block.forms, count, depth);
    if (items.length === 1) return this.column(items[0], tables.get(block) ?? variableOf(items[0]), count);

    const paired = items.find((item) => isDrawnAtOnce(habits.get(item)));
    if (!paired) {
      const areQueries = items.some(
        (item) => habits.get(item)?.kind === "interval" && rangeOf(ranges[item.range!].max) !== undefined,
      );
      return this.loop(named(areQueries ? "queries" : "rows"), count, returning(this.line(items, depth + 1)));
    }
    const habit = habits.get(paired)!;
    const [whole, part] = habit.kind === "graph" ? ["edges", "graph"] : ["rows", "points"];
    const isBare = items.length === 2;
    const variable = isBare ? named(habit.kind === "graph" ? whole : part) : fresh(part);
    const sides = [paired.range!, paired.range! + 1].map((range) => `[${this.bounds(range).join(", ")}]`);
    const made =
      habit.kind === "graph"
        ? this.graph(variable, habit, count, depth)
        : listed(`const ${variable} = random.points(`, [this.formulas.number(count), ...sides], ");", depth);
    if (isBare) return { statements: made, lines: [`...${variable}`] };
    const index = fresh("i");
    const loop = this.loop(
      named(whole),
      count,
      returning(this.line(items, depth + 1, `${variable}[${index}]`)),
      index,
    );
    return { ...loop, statements: [...made, ...loop.statements] };
  }

  private graph(variable: string, { nodes, rules }: GraphHabit, edges: Formula, depth: number): string[] {
    const set = Object.entries(rules).flatMap(([rule, holds]) => (holds ? [`${rule}: true`] : []));
    const args = [nodes, edges].map((formula) => this.formulas.number(formula));
    return listed(
      `const ${variable} = random.graph(`,
      set.length > 0 ? [...args, `{ ${set.join(", ")} }`] : args,
      ");",
      depth,
    );
  }

  /** Rows that hold one item each: a list down the page, a grid or a matrix. */
  private column(item: Item, variable: string, count: Formula): Part {
    const habit = this.recipe.habits.get(item);
    const length = this.formulas.number(count);
    const part = (expression: string, ...more: string[]): Part => ({
      statements: [`const ${variable} = ${expression};`, ...more],
      lines: [`...${variable}`],
    });
    if (item.count === undefined) {
      if (habit?.kind !== "letters" || item.length === undefined) return part(this.list(item, count));
      const letters = [habit.alphabet, habit.once].filter(Boolean).map((text) => JSON.stringify(text));
      return part(`random.maze(${length}, ${this.formulas.number(item.length)}, ${letters.join(", ")})`);
    }
    const table = `random.rows(${length}, () => ${this.list(item, item.count)})`;
    if (habit?.kind !== "matrix") return part(table);
    const [i, j] = ["i", "j"].map(this.naming.fresh);
    const rules = [
      habit.symmetric &&
        `for (let ${j} = 0; ${j} < ${i}; ${j}++) ${variable}[${i}][${j}] = ${variable}[${j}][${i}];`,
      habit.diagonal !== undefined && `${variable}[${i}][${i}] = ${habit.diagonal};`,
    ].filter((rule) => rule !== false);
    return part(table, `for (let ${i} = 0; ${i} < ${length}; ${i}++) {`, ...indented(rules), "}");
  }

  private commands(forms: Item[][], count: Formula, depth: number): Part {
    const [variable, choice] = ["commands", "command"].map(this.naming.fresh);
    const tags = forms.map(([tag]) => tagCode(tag));
    const branches = forms.flatMap((items, index) => {
      const body = returning(this.line(items, depth + 2));
      if (index === forms.length - 1) return body;
      const test = `if (${choice} === ${tags[index]})`;
      return body.length === 1 ? [`${test} ${body[0]}`] : [`${test} {`, ...indented(body), "}"];
    });
    return this.loop(variable, count, [`const ${choice} = random.pick([${tags.join(", ")}]);`, ...branches]);
  }
}
