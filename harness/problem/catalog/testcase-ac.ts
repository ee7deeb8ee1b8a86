// The layer of the catalogue that the user has named. It is read where it lies, and only a sample is ever copied.
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { say } from "../../base/core/language.ts";
import { readText, readSource } from "../../base/files/clean-text.ts";
import { isFile, isFolder, namesIn, statOf } from "../../base/files/disk.ts";
import { homePath, shown } from "../../base/files/paths.ts";
import { parseYaml, amount, flag, section, text } from "../../base/files/manifest.ts";
import { bojFolder, catalogInUse, isGone } from "./in-use.ts";
import { NO_LAYER, type Gap, type Layer, type Part } from "./layer.ts";
import { cureFor } from "./programs.ts";
import * as v from "valibot";
import { languageOf, type Language } from "../../base/core/languages.ts";
import { naturalOrder } from "../../base/core/names.ts";
import type { Settings } from "../../base/core/settings.ts";

// A problem's folder as testcase.ac lays it out, where each file's name gives its part. `import` reads it too.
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

interface FolderParts {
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

function lacking(text: string, verb?: Gap["verb"]): Layer {
  return { ...NO_LAYER, gap: { text, verb } };
}

/** Git on Windows checks out a link as a small file that holds its target. */
function followed(path: string): string {
  const target =
    (statOf(path)?.size ?? Infinity) < 200 && /^\.\.\/[\w./-]+$/.exec(readSource(path).text)?.[0];
  return target && isFile(join(path, "..", target)) ? join(path, "..", target) : path;
}

/** One line for each cure. */
function leftOut(cures: Map<string, string | undefined>, names: string[]): string[] {
  return [...new Set(names.flatMap((name) => cures.get(name) ?? []))].map((cure) => {
    const stuck = names.filter((name) => cures.get(name) === cure);
    return say.cannotRunPart`The catalogue's ${stuck.join(", ")} cannot be run here. ${cure}`;
  });
}

export function testcaseAcLayer(number: string): Layer {
  const catalog = catalogInUse();
  if (!catalog)
    return lacking(
      say.notBuiltInBoj`${number} is not built in. Name testcase.ac's catalogue, which has most BOJ problems`,
      "catalog",
    );
  if (isGone(catalog))
    return lacking(
      say.catalogGone`The catalogue is no longer in ${catalog.folder}. Name it again`,
      "catalog",
    );
  if (!isFolder(join(bojFolder(catalog), number)))
    return lacking(say.notInCatalog`The catalogue has no problem ${number}.`);
  // A built program knows its source by its real path.
  const folder = realpathSync.native(join(bojFolder(catalog), number));
  const place = {
    cacheFolder: homePath("builds"),
    headerFolders: [join(catalog.folder, "third_party", "testlib")],
  };
  const part = (name: string): Part => ({
    source: followed(join(folder, name)),
    label: say.catalogPart`the catalogue's ${name}`,
    place,
    isForeign: true,
  });
  const file = join(folder, METADATA_FILE);
  const metadata = isFile(file) ? parseYaml(shown(file), metadataSchema, readText(file)) : {};
  const { tests, checker, validator, generators, references } = partsOf(
    namesIn(folder).filter((name) => isFile(join(folder, name))),
  );
  const [checkers, validators] = [checker, validator].map((name) => (name ? [name] : []));
  const cures = new Map(
    [...checkers, ...validators, ...generators, ...references].map((name) => [
      name,
      cureFor(part(name).source),
    ]),
  );
  const usable = (names: string[]): Part[] => names.filter((name) => !cures.get(name)).map(part);
  const vital = [...(usable(references).length > 0 ? [] : references), ...checkers];
  const [cause] =
    references.length > 0
      ? leftOut(cures, vital)
      : [say.noReference`The catalogue has no reference for ${number}.`];
  const hasInputs = metadata.outputOnly || tests.length + validators.length + generators.length > 0;
  return {
    label: say.theCatalog`the catalogue`,
    settings: settingsIn(metadata),
    samples: tests.flatMap(({ name, input, answer }) =>
      answer === undefined
        ? []
        : { name: name.replace("_", "-"), inputs: [join(folder, input)], answers: [join(folder, answer)] },
    ),
    inputs: tests.filter(({ answer }) => answer === undefined).map(({ input }) => part(input)),
    checker: checkers.map(part).at(0),
    validators: usable(validators),
    generators: usable(generators),
    references: usable(references.toSorted((a, b) => speedRank(a) - speedRank(b))),
    takesNoInput: metadata.outputOnly,
    lacksChecker: checker ? usable(checkers).length === 0 : metadata.isSpecialJudge,
    gap: cause === undefined ? undefined : { text: cause },
    notes: [
      ...leftOut(
        cures,
        [...validators, ...generators].filter((name) => !cause?.endsWith(cures.get(name)!)),
      ),
      ...(hasInputs || cause
        ? []
        : [say.noInputs`The catalogue has a reference for ${number}, but no input to try it on.`]),
    ],
  };
}
