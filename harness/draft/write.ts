// Puts a draft's text together: its constants, what it assumes, `random` and `validate`.
import { assumptionsOf } from "./assumptions.ts";
import { comment, indented, listed, namer, numberCode } from "./code.ts";
import type { Range } from "./formula.ts";
import { habitsOf } from "./habits.ts";
import { sightingsOf, type Sample } from "./match.ts";
import { Recipe } from "./recipe.ts";
import { makeRoom } from "./room.ts";
import { blocksOf, formsOf, type Block, type Item, type Shape } from "./shape.ts";
import { findSizes, shareTotals } from "./sizes.ts";
import { RandomWriter, type Naming } from "./write-random.ts";
import { ValidateWriter } from "./write-validate.ts";

export interface Draft {
  text: string;
  /** Each completes "As in every sample, …". */
  assumptions: string[];
  /** The figures that the draft chose, as sentences. */
  choices: string[];
}

/** How a function's arguments differ from lines of text. */
export interface ArgumentsForm {
  implicit: ReadonlySet<Item>;
  tables: ReadonlyMap<Block, string>;
  /** The variables that items want, where their ranges' names will not do. */
  variables: ReadonlyMap<Item, string>;
  assumptions: readonly string[];
  /** The body of `validate`. */
  validate(fresh: Naming["fresh"]): string[];
}

function namingFor({ shape, ranges }: Recipe, form?: ArgumentsForm): Naming {
  const fresh = namer();
  const tables = new Map([...(form?.tables ?? [])].map(([block, name]) => [block, fresh(name)]));
  const variables = new Map<Item, string>();
  const values: string[] = [];
  const items = blocksOf(shape).flatMap((block) =>
    formsOf(block)
      .flat()
      .map((item) => ({ item, block })),
  );
  // The user's names go first, so that the draft's own give way.
  for (const { item, block } of items.toSorted(
    (a, b) => Number(a.item.range === undefined) - Number(b.item.range === undefined),
  )) {
    if (item.kind === "tag") continue;
    const isGrid =
      block.kind === "rows" && block.forms[0].length === 1 && (item.length ?? item.count) !== undefined;
    const variable = fresh(
      form?.variables.get(item) ??
        ranges[item.range ?? -1]?.name ??
        (isGrid ? "grid" : item.count === undefined ? "word" : "words"),
    );
    variables.set(item, variable);
    if (item.range !== undefined) values[item.range] = item.kind === "word" ? `${variable}.length` : variable;
  }
  ranges.forEach(({ name }, range) => (values[range] ??= fresh(name)));
  return {
    variableOf: (item) => variables.get(item)!,
    values,
    fresh,
    tables,
    implicit: form?.implicit ?? new Set(),
  };
}

/** The samples must fit the shape and the ranges. */
export function writeDraft(
  shape: Shape,
  ranges: readonly Range[],
  samples: readonly Sample[],
  form?: ArgumentsForm,
): Draft {
  const habits = habitsOf(shape, ranges, sightingsOf(shape, samples));
  const recipe = new Recipe(shape, ranges, habits);
  makeRoom(recipe, form !== undefined);
  findSizes(recipe);
  shareTotals(recipe);
  const naming = namingFor(recipe, form);
  const { statements, lines } = new RandomWriter(recipe, naming).blocks(shape, 2);
  const returned = form
    ? listed(
        "return [",
        lines.map((line) => line.replace(/^\.\.\./, "")),
        "].map((argument) => JSON.stringify(argument));",
        2,
      )
    : listed("return [", lines, "];", 2);
  const validate =
    form?.validate(namer()) ?? new ValidateWriter(shape, ranges, habits, namingFor(recipe)).blocks(shape);

  const habitual = assumptionsOf(recipe, (item) =>
    item.range === undefined
      ? (form?.variables.get(item) ?? `the ${naming.variableOf(item)}`)
      : ranges[item.range].name,
  );
  const assumptions = [...(form?.assumptions ?? []), ...habitual];
  const constants = recipe.constants.map(({ range, meaning }) => ({
    name: naming.values[range],
    value: numberCode(recipe.ranges[range].max as bigint),
    meaning,
  }));
  const preamble = constants.flatMap(({ name, value, meaning }) => [
    ...comment(`Assumed: ${meaning("this")}. Set it to what the statement says.`, 0),
    `const ${name} = ${value};`,
  ]);
  const text = [
    'import { defineCases } from "tsjudge";',
    "",
    ...(preamble.length > 0 ? [...preamble, ""] : []),
    "export default defineCases({",
    ...indented([
      ...(assumptions.length > 0 ? comment(`As in every sample, ${assumptions.join("; ")}.`, 1) : []),
      "random(random) {",
      ...indented([...statements, ...returned]),
      "},",
      "validate(input) {",
      ...indented(validate),
      "},",
    ]),
    "});",
    "",
  ].join("\n");
  const choices = constants.map(
    ({ name, value, meaning }) =>
      `${meaning(value.replaceAll("_", ","))}. If the statement says otherwise, set ${name} at the top of the file.`,
  );
  return { text, assumptions, choices };
}
