// The arguments that a Kattis package gives its programs. Each group of tests, and each test, may have its own.
import * as v from "valibot";
import type { Settings } from "../../../base/core/settings.ts";
import { DECIMAL } from "../../../base/core/text.ts";
import { section } from "../../../base/files/manifest.ts";
import { namesLike, readYaml, type TestSet } from "../test-set.ts";
import type { Test } from "./package.ts";

/** The legacy format has a line of words, perhaps under "flags", and 2025-09 a list. */
export const words = v.union(
  [
    v.array(v.string()),
    v.pipe(
      v.union([
        v.string(),
        v.pipe(
          v.object({ flags: v.string() }),
          v.transform(({ flags }) => flags),
        ),
      ]),
      v.transform((line): string[] => line.match(/\S+/g) ?? []),
    ),
  ],
  "words or a list of words",
);

const configSchema = v.partial(
  section({
    output_validator_flags: words,
    output_validator_args: words,
    args: words,
  }),
);

const TOLERANCES = new Map<string, "tolerance" | "absoluteTolerance" | "relativeTolerance">([
  ["float_tolerance", "tolerance"],
  ["float_absolute_tolerance", "absoluteTolerance"],
  ["float_relative_tolerance", "relativeTolerance"],
]);

export interface Arguments {
  /** Each different list that some test gives the output validator. */
  validator: string[][];
  hasSolutionArgs: boolean;
}

export async function readArguments(set: TestSet, tests: Test[]): Promise<Arguments> {
  const configs = new Map<string, v.InferOutput<typeof configSchema>>();
  for (const name of namesLike(set, /^data\/((sample|secret)\/.*|testdata|test_group)\.yaml$/))
    configs.set(name.replace(/(testdata|test_group)?\.yaml$/, ""), await readYaml(set, name, configSchema));

  /** The test's own, or else that of the nearest folder above it. */
  function validatorArgs(place: string): string[] {
    const config = configs.get(place);
    const own = config?.output_validator_args ?? config?.output_validator_flags;
    return own ?? (place === "" ? [] : validatorArgs(place.replace(/[^/]*\/?$/, "")));
  }
  const lists = tests.map(({ input }) => validatorArgs(input.replace(/\.in$/, "")));
  return {
    validator: [...new Map(lists.map((list) => [JSON.stringify(list), list])).values()],
    hasSolutionArgs: [...configs.values()].some(({ args }) => args?.length),
  };
}

/** What the default validator's flags mean here, and those of them that are unknown. */
export function comparisonOf(flags: string[]): { settings: Settings; unknown: string[] } {
  const settings: Settings = {};
  const unknown: string[] = [];
  for (let index = 0; index < flags.length; index++) {
    const field = TOLERANCES.get(flags[index]);
    if (flags[index] === "case_sensitive") settings.caseSensitive = true;
    else if (flags[index] === "space_change_sensitive") settings.comparison = "exact";
    else if (field && DECIMAL.test(flags[index + 1] ?? "")) settings[field] = Number(flags[++index]);
    else unknown.push(flags[index]);
  }
  return { settings, unknown };
}
