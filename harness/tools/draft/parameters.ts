// Settles the ranges of a function's arguments, from what was typed, a statement and the person's replies.
import { Fault } from "../../base/core/fault.ts";
import { clipped } from "../../base/core/text.ts";
import { counted } from "../../base/core/units.ts";
import { argumentsIn, patternOf, signatureOf } from "./arguments.ts";
import { askUntil, isProse } from "./dialogue.ts";
import { typedSlots, type Settled, type Wishes } from "./layout.ts";
import { splitRange } from "./ranges.ts";
import { slotText } from "./slots.ts";
import { endsOf, readStatement, stemOf } from "./statement.ts";

interface Given {
  name: string;
  bounds?: string;
}

const ADVICE = "Each part is a range such as 1..1e5, and an earlier list's name stands for its length.";

/** As many parts of the range as the statement gives, from the outside in. With no `name`, any bounds will do. */
function statedBounds(
  statement: string,
  names: string[],
  pattern: string,
  name?: string,
): string | undefined {
  let owner: string | undefined;
  // Bounds with no name are about the last argument that was named.
  const own = readStatement(statement, names).mentions.filter((mention) => {
    owner = names.find((each) => stemOf(each) === stemOf(mention.name ?? "")) ?? owner;
    return (
      (name === undefined || (owner !== undefined && stemOf(owner) === stemOf(name))) &&
      !endsOf(mention, names).includes(undefined)
    );
  });
  const parts = pattern.split(":").map((part) => {
    const index = own.findIndex(
      ({ isLength }) => name === undefined || isLength === /^(LENGTH|ROWS|COLUMNS|LETTERS)$/.test(part),
    );
    return index < 0 ? "" : endsOf(own.splice(index, 1)[0], names).join("..");
  });
  return /^[^:]+(:[^:]+)*/.exec(parts.join(":"))?.[0];
}

export async function settleArguments(
  { inputs, ranges, statements, person }: Wishes,
  parameters: (string | undefined)[],
): Promise<Settled> {
  const wanted = argumentsIn(inputs).map((values, index) => ({
    value: values[0],
    name: parameters[index] ?? `arg${index + 1}`,
    pattern: patternOf(values),
  }));
  const names = wanted.map(({ name }) => name);
  const usage = wanted.flatMap(({ name, pattern }) => (pattern ? [`${name}=${pattern}`] : []));
  const typed = ranges
    .flatMap((text) => (isProse(text) ? typedSlots([text]).map(slotText) : text))
    .map((text) => splitRange(text));
  const isTyped = statements.length === 0 && (ranges.length > 0 || !person);
  if (isTyped && typed.length !== usage.length)
    throw new Fault(
      `The function takes ${counted(usage.length, "range")}, not ${typed.length}: ${usage.join(" ")}\n${ADVICE}`,
    );
  if (!isTyped) person?.tell(ADVICE);

  const given: Given[] = [];
  const reading: string[] = [];
  function checked(range: Given): Given {
    signatureOf(inputs, [...given, range]);
    return range;
  }
  function replied(reply: string, name: string, pattern: string): Required<Given> {
    if (!isProse(reply)) return splitRange(reply, name);
    statements.push(reply);
    const bounds = statedBounds(reply, names, pattern, name) ?? statedBounds(reply, names, pattern);
    if (bounds === undefined) throw new Fault(`That has no bounds for ${name}. Write them as ${pattern}.`);
    person!.tell(`From the statement: ${name}=${bounds}`);
    return { name, bounds };
  }
  for (const { value, name, pattern } of wanted) {
    if (!pattern || isTyped) {
      given.push(pattern ? typed.shift()! : { name });
      continue;
    }
    const stated = statedBounds(statements.join("\n"), names, pattern, name);
    let range: Given | undefined = typed.find((each) => each.name === name);
    if (!range && stated !== undefined) {
      range = { name, bounds: stated };
      if (person) person.tell(`From the statement: ${name}=${stated}`);
      else reading.push(`From the statement: ${name}=${stated}`);
    }
    if (!person && !range)
      throw new Fault(
        [
          ...reading,
          `The statement does not give the range of ${name}. Add ${name}=${pattern}.`,
          ADVICE,
        ].join("\n"),
      );
    const question = `${name} (${clipped(JSON.stringify(value), 24)}), as ${pattern}:`;
    const first =
      range ?? (await askUntil(person!, question, (reply) => checked(replied(reply, name, pattern))));
    const lacksValues = person && pattern === "LENGTH:VALUES" && !first.bounds!.includes(":");
    const withValues = (reply: string): Given =>
      checked({ ...first, bounds: `${first.bounds}:${replied(reply, name, "VALUES").bounds}` });
    given.push(lacksValues ? await askUntil(person, `Values of ${name}:`, withValues) : first);
  }
  const layout = signatureOf(inputs, given);
  const words = given.flatMap(({ name, bounds }) =>
    bounds === undefined ? [] : `${name}=${bounds}`.replace(/\s/g, ""),
  );
  return { layout, typed: words, outline: usage.join(" "), reading, guesses: layout.guesses };
}
