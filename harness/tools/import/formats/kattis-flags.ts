// The arguments that a Kattis package gives its programs. Each group of tests, and each test, may have its own.
import * as v from "valibot";
import type { Settings } from "../../../base/core/settings.ts";
import { DECIMAL } from "../../../base/core/text.ts";
import { namesLike, type TestSet } from "../test-set.ts";
import { readYaml } from "./manifest.ts";
import type { Test } from "./package.ts";
import { section } from "../../../base/files/manifest.ts";

// The legacy format has a line of words, perhaps under "flags", and 2025-09 a list.
const flagged = v.pipe(
  v.object({ flags: v.string() }),
  v.transform(({ flags }) => flags),
);
const line = v.pipe(
  v.union([v.string(), flagged]),
  v.transform((text): string[] => text.match(/\S+/g) ?? []),
);
export const words = v.union([v.array(v.string()), line], "words or a list of words");

const configSchema = v.partial(
  section({
    output_validator_flags: words,
    output_validator_args: words,
    input_validator_flags: v.unknown(),
    input_validator_args: v.unknown(),
    args: words,
  }),
);

export interface Arguments {
  /** Each different list that some test gives the output validator. */
  validator: string[][];
  hasInputValidatorArgs: boolean;
  hasSolutionArgs: boolean;
}

export async function readArguments(
  set: TestSet,
  tests: Test[],
  expand: (text: string) => string,
): Promise<Arguments> {
  const configs = new Map<string, v.InferOutput<typeof configSchema>>();
  for (const name of namesLike(set, /^data\/((sample|secret)\/.*|testdata|test_group)\.yaml$/))
    configs.set(
      name.replace(/(testdata|test_group)?\.yaml$/, ""),
      await readYaml(set, name, configSchema, expand),
    );

  /** The test's own, or else that of the nearest folder above it. */
  function validatorArgs(place: string): string[] {
    const config = configs.get(place);
    const own = config?.output_validator_args ?? config?.output_validator_flags;
    return own ?? (place === "" ? [] : validatorArgs(place.replace(/[^/]*\/?$/, "")));
  }
  const lists = tests.map(({ input }) => validatorArgs(input!.replace(/\.in$/, "")));
  const all = [...configs.values()];
  return {
    validator: [...new Map(lists.map((list) => [JSON.stringify(list), list])).values()],
    hasInputValidatorArgs: all.some((each) => each.input_validator_args ?? each.input_validator_flags),
    hasSolutionArgs: all.some(({ args }) => args?.length),
  };
}

interface Rule {
  caseSensitive: boolean;
  spaceSensitive: boolean;
  absolute?: number;
  relative?: number;
}

function ruleOf(flags: string[], unknown: Set<string>): Rule {
  const rule: Rule = { caseSensitive: false, spaceSensitive: false };
  for (let index = 0; index < flags.length; index++) {
    const tolerance = /^float_(absolute_|relative_)?tolerance$/.exec(flags[index]);
    if (flags[index] === "case_sensitive") rule.caseSensitive = true;
    else if (flags[index] === "space_change_sensitive") rule.spaceSensitive = true;
    else if (tolerance && DECIMAL.test(flags[index + 1] ?? "")) {
      const error = Number(flags[++index]);
      if (tolerance[1] !== "relative_") rule.absolute = error;
      if (tolerance[1] !== "absolute_") rule.relative = error;
    } else unknown.add(flags[index]);
  }
  return rule;
}

/** Settings for the default validator that accept only what every one of the lists accepts. */
export function strictestComparison(lists: string[][]): { settings: Settings; unknown: string[] } {
  const unknown = new Set<string>();
  const rules = lists.map((flags) => ruleOf(flags, unknown));
  const [absolute, relative] = (["absolute", "relative"] as const).map((kind) =>
    rules
      .map((rule) => rule[kind])
      .reduce((a, b) => (a === undefined || b === undefined ? undefined : Math.min(a, b))),
  );
  const settings: Settings = {
    caseSensitive: rules.some((rule) => rule.caseSensitive) || undefined,
    comparison: rules.some((rule) => rule.spaceSensitive) ? "exact" : undefined,
    ...(absolute === relative
      ? { tolerance: absolute }
      : { absoluteTolerance: absolute, relativeTolerance: relative }),
  };
  return { settings, unknown: [...unknown] };
}
