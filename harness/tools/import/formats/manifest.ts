// Reads the YAML and XML files that describe a package.
import type * as v from "valibot";
import { MB } from "../../../base/core/units.ts";
import { readText } from "../../../base/files/clean-text.ts";
import { conforming, parseYaml, unreadable } from "../../../base/files/manifest.ts";
import { locateSmall, type TestSet } from "../test-set.ts";

export async function textIn(set: TestSet, name: string): Promise<string> {
  return readText(await locateSmall(set, name, MB), `${name} in ${set.label}`);
}

export async function readYaml<T>(
  set: TestSet,
  name: string,
  schema: v.GenericSchema<unknown, T>,
  expand = (source: string) => source,
): Promise<T> {
  return parseYaml(`${name} in ${set.label}`, schema, expand(await textIn(set, name)));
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
    throw unreadable(`${name} in ${set.label}`, "XML", error);
  }
  return conforming(`${name} in ${set.label}`, schema, data);
}
