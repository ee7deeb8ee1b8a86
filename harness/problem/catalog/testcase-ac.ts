// The layer of the catalogue that the user has named. It is read where it lies, and only a sample is ever copied.
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { isFile, isFolder, namesIn } from "../../base/files/disk.ts";
import { readText } from "../../base/files/clean-text.ts";
import { homePath } from "../../base/files/home.ts";
import { parseYaml } from "../../base/files/manifest.ts";
import { shown } from "../../base/files/paths.ts";
import { bojFolder, catalogInUse, isGone } from "./in-use.ts";
import { NO_PARTS, type Gap, type Layer, type Part } from "./layer.ts";
import { METADATA_FILE, metadataSchema, partsOf, speedRank } from "./layout.ts";
import { compilerAdvice, isRunnable } from "./programs.ts";

const LABEL = "the catalogue";

function lacking(gap: Gap): Layer {
  return { ...NO_PARTS, label: "", settings: {}, samples: [], gap };
}

function referenceGap(number: string, names: string[]): Gap {
  if (names.length === 0) return { text: `The catalogue has no reference for ${number}.` };
  const advice = names.some((name) => name.endsWith(".cpp")) ? compilerAdvice() : undefined;
  return { text: advice ?? `The catalogue's ${names[0]} is in a language that cannot be run here.` };
}

export function testcaseAcLayer(number: string): Layer {
  const catalog = catalogInUse();
  if (!catalog)
    return lacking({
      text: `${number} is not built in. Name testcase.ac's catalogue, which has most BOJ problems`,
      verb: "catalog",
    });
  if (isGone(catalog))
    return lacking({
      text: `The catalogue is no longer in ${catalog.folder}. Name it again`,
      verb: "catalog",
    });
  if (!isFolder(join(bojFolder(catalog), number)))
    return lacking({ text: `The catalogue has no problem ${number}.` });
  // A built program knows its source by its real path.
  const folder = realpathSync.native(join(bojFolder(catalog), number));
  const place = {
    cacheFolder: homePath("builds"),
    headerFolders: [join(catalog.folder, "third_party", "testlib")],
  };
  const part = (name: string): Part => ({
    source: join(folder, name),
    label: `${LABEL}'s ${name}`,
    place,
    isForeign: true,
  });
  const file = join(folder, METADATA_FILE);
  const metadata = isFile(file) ? parseYaml(shown(file), metadataSchema, readText(file)) : {};
  const { tests, checker, validator, generators, references } = partsOf(namesIn(folder));
  const usable = references.filter(isRunnable).toSorted((a, b) => speedRank(a) - speedRank(b));
  return {
    label: LABEL,
    // A limit of 0 is one that was not recorded.
    settings: {
      title: metadata.title,
      timeLimitMs: metadata.timeLimitMs || undefined,
      memoryLimitMb: metadata.memoryLimitMb || undefined,
    },
    samples: tests.flatMap(({ name, input, answer }) =>
      answer === undefined
        ? []
        : { name: name.replace("_", "-"), inputs: [join(folder, input)], answers: [join(folder, answer)] },
    ),
    inputs: tests.filter(({ answer }) => answer === undefined).map(({ input }) => part(input)),
    checker: checker === undefined ? undefined : part(checker),
    validators: [validator ?? []].flat().filter(isRunnable).map(part),
    generators: generators.filter(isRunnable).map(part),
    references: usable.map(part),
    takesNoInput: metadata.outputOnly,
    hasSeveralAnswers: metadata.isSpecialJudge,
    gap: usable.length === 0 ? referenceGap(number, references) : undefined,
  };
}
