// A problem's folder as testcase.ac lays it out, where each file's name gives its part. `import` reads it too.
import * as v from "valibot";
import { languageOf, type Language } from "../../base/core/languages.ts";
import { naturalOrder } from "../../base/core/names.ts";
import type { Settings } from "../../base/core/settings.ts";
import { amount, flag, section, text } from "../../base/files/manifest.ts";

export const METADATA_FILE = "metadata.yaml";

export const metadataSchema = v.partial(
  section({
    title: text,
    externalLink: text,
    timeLimitMs: amount,
    memoryLimitMb: amount,
    isSpecialJudge: flag,
    outputOnly: flag,
  }),
);

/** A limit of 0 is one that was not recorded. */
export function settingsIn({
  title,
  timeLimitMs,
  memoryLimitMb,
}: v.InferOutput<typeof metadataSchema>): Settings {
  return { title, timeLimitMs: timeLimitMs || undefined, memoryLimitMb: memoryLimitMb || undefined };
}

export interface FolderParts {
  /** Most inputs but the samples come with no answer. */
  tests: { name: string; input: string; answer?: string }[];
  checker?: string;
  validator?: string;
  generators: string[];
  references: string[];
}

/** A reference must answer the largest inputs. */
const FASTEST_FIRST: Language[] = ["cpp", "java", "node", "python"];

export function speedRank(source: string): number {
  return FASTEST_FIRST.indexOf(languageOf(source)!);
}

/** Its programs may be in any language. */
export function partsOf(fileNames: string[]): FolderParts {
  const names = fileNames.toSorted(naturalOrder);
  const like = (pattern: RegExp): string[] => names.filter((name) => pattern.test(name));
  const tests = like(/\.in(\.txt)?$|^testcase[^/.]*(\.txt)?$/).map((input) => ({
    name: input.replace(/(\.in)?(\.txt)?$/, ""),
    input,
    answer: names.find((name) => name !== input && name === input.replace(/\.in(?=(\.txt)?$)/, ".out")),
  }));
  return {
    tests,
    checker: like(/^checker\.cpp$/)[0],
    validator: like(/^validator\.cpp$/)[0],
    generators: like(/^(generator|singlegen)[^/]*(?<!\.out)$/),
    references: like(/^correct[^/]*$/),
  };
}
