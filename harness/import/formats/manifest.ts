// Reads the YAML and XML files that describe a package. Every value arrives as text, and a schema gives it a type.
import * as v from "valibot";
import { Fault, messageOf } from "../../core/fault.ts";
import { DECIMAL, clipped } from "../../core/text.ts";
import { MB } from "../../core/units.ts";
import { readText } from "../../files/clean-text.ts";
import { locateSmall, type TestSet } from "../test-set.ts";

export const amount = v.pipe(
  v.string("a number"),
  v.regex(DECIMAL, "a number"),
  v.transform(Number),
  v.minValue(0, "a number that is not negative"),
);

export const text = v.string("text");

export const flag = v.pipe(
  v.string("true or false"),
  v.regex(/^(true|false|yes|no)$/i, "true or false"),
  v.transform((word) => /^[ty]/i.test(word)),
);

export function section<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.ObjectSchema<Entries, string> {
  return v.object(entries, "a set of fields");
}

export async function textIn(set: TestSet, name: string): Promise<string> {
  return readText(await locateSmall(set, name, MB), `${name} in ${set.label}`);
}

export function typed<T>(set: TestSet, name: string, schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const fault = issue.input === undefined ? "is missing" : `must be ${issue.message}, not ${issue.received}`;
  throw new Fault(`${name} in ${set.label}${path ? `: "${path}"` : ""} ${clipped(fault, 120)}.`);
}

function unreadable(set: TestSet, name: string, language: string, error: unknown): Fault {
  const cause = messageOf(error)
    .split("\n")[0]
    .replace(/\.?:(\d+):\w+$/, " on line $1")
    .replace(/[:.]$/, "");
  return new Fault(`${name} in ${set.label} is not valid ${language}: ${clipped(cause, 200)}.`);
}

/** A field with no value counts as absent. */
export async function readYaml<T>(
  set: TestSet,
  name: string,
  schema: v.GenericSchema<unknown, T>,
  expand = (source: string) => source,
): Promise<T> {
  const { parse } = await import("yaml");
  const source = expand(await textIn(set, name));
  let data: unknown;
  try {
    data = parse(source, (_, value) => value ?? undefined, {
      schema: "failsafe",
      customTags: ["null"],
      merge: true,
      logLevel: "error",
    });
  } catch (error) {
    throw unreadable(set, name, "YAML", error);
  }
  return typed(set, name, schema, data ?? {});
}

/** Attributes read like child elements. Those in `lists` come as arrays, however many there are. */
export async function readXml<T>(
  set: TestSet,
  name: string,
  schema: v.GenericSchema<unknown, T>,
  lists: RegExp,
): Promise<T> {
  const { XMLParser } = await import("fast-xml-parser");
  const source = await textIn(set, name);
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "",
    parseTagValue: false,
    isArray: (_, path, __, isAttribute) => !isAttribute && lists.test(String(path)),
  });
  let data: unknown;
  try {
    data = parser.parse(source.trimStart(), true);
  } catch (error) {
    throw unreadable(set, name, "XML", error);
  }
  return typed(set, name, schema, data);
}
