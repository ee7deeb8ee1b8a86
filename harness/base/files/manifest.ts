// The files that describe a package. Every value arrives as text, and a schema gives it a type.
import * as v from "valibot";
import { Fault, messageOf } from "../core/fault.ts";
import { DECIMAL, clipped } from "../core/text.ts";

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

/** `label` names the file in messages. */
export function conforming<T>(label: string, schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const fault = issue.input === undefined ? "is missing" : `must be ${issue.message}, not ${issue.received}`;
  throw new Fault(`${label}${path ? `: "${path}"` : ""} ${clipped(fault, 120)}.`);
}

export function unreadable(label: string, language: string, error: unknown): Fault {
  const cause = messageOf(error)
    .split("\n")[0]
    .replace(/\.?:(\d+):\w+$/, " on line $1")
    .replace(/[:.]$/, "");
  return new Fault(`${label} is not valid ${language}: ${clipped(cause, 200)}.`);
}

/** A field with no value counts as absent. */
export function parseYaml<T>(label: string, schema: v.GenericSchema<unknown, T>, source: string): T {
  const { parse } = require("yaml") as typeof import("yaml");
  let data: unknown;
  try {
    data = parse(source, (_, value) => value ?? undefined, {
      schema: "failsafe",
      customTags: ["null"],
      merge: true,
      logLevel: "error",
    });
  } catch (error) {
    throw unreadable(label, "YAML", error);
  }
  return conforming(label, schema, data ?? {});
}
