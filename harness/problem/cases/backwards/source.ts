// Inputs from a testlib validator that is run backwards, against the headers beside this file. Those only
// propose: every input then goes through the real validator, and is dropped if refused.
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { HELPER_LIMITS, withTime } from "../../../base/core/limits.ts";
import { once } from "../../../base/core/once.ts";
import { mapInParallel } from "../../../base/core/pool.ts";
import { MB } from "../../../base/core/units.ts";
import { contentText } from "../../../base/files/content.ts";
import { isFile, namesIn } from "../../../base/files/disk.ts";
import { packageFile } from "../../../base/files/paths.ts";
import { stored } from "../../../base/files/store.ts";
import { CompileError } from "../../../base/core/fault.ts";
import { buildCpp, searchedFolders } from "../../../running/compile/cpp.ts";
import { execute } from "../../../running/run/execute.ts";
import { laneCount } from "../../../running/run/lanes.ts";
import type { Program } from "../../../running/run/program.ts";
import type { Part } from "../../catalog/layer.ts";
import type { Made } from "../../inputs/sizes.ts";
import { HELPER_MEMORY_MB } from "../oracle.ts";
import type { Recipe, InputSource } from "../recipe.ts";
import type { Validator } from "../validator.ts";

/** In the order of `Manner` in draw.h. */
const THEMES = ["random", "rising", "falling", "highest", "near"];
const SMALL_PER_THEME = 20;
/** Past this size, only the first two themes are tried. */
const COSTLY_UNITS = 2_000_000;
const LIMITS = { ...withTime(HELPER_LIMITS, 6000), memoryMb: 2048, outputBytes: 64 * MB };

/** Nothing if the validator uses a call that our header lacks. */
export function buildBackwards(part: Part, signal?: AbortSignal): Promise<Program | undefined> {
  return once(part, "backwards", async () => {
    const request = { ...part.place, source: part.source, role: "helper" as const, signal };
    const folders = [packageFile("harness", "problem", "cases", "backwards"), ...searchedFolders(request)];
    return buildCpp(request, folders).catch((error: unknown) => {
      if (error instanceof CompileError) return undefined;
      throw error;
    });
  });
}

export class BackwardsSource implements InputSource {
  /** `sample` is any legal input, which shows its words and its closing line. */
  constructor(
    private readonly program: Program,
    private readonly validator: Validator,
    private readonly sample: string,
    private readonly makesSmall: boolean,
  ) {}

  random(_seed: number, index: number): Recipe | undefined {
    const [theme, turn] = [index % THEMES.length, Math.floor(index / THEMES.length)];
    if (!this.makesSmall || turn >= SMALL_PER_THEME) return undefined;
    const make: Recipe["make"] = async (signal) => {
      const [rounds, mustClose] = await this.survey(signal);
      const words = ["small", theme, Math.min(rounds, 3), mustClose, SMALL_PER_THEME];
      return this.inputIn(await this.run(words, signal), turn);
    };
    return { name: `small-${index + 1}`, size: "small", maker: this.validator.source, make };
  }

  extremes(): Recipe[] {
    return THEMES.map((name, theme) => ({
      name: `largest-${name}`,
      size: "largest",
      maker: this.validator.source,
      make: async (signal) => {
        const [rounds, mustClose, size] = await this.survey(signal);
        if (size > COSTLY_UNITS && theme >= 2) return undefined;
        const folder = await this.run(["large", theme, rounds, mustClose, size], signal);
        const [atLimits, value, ...words] = lastLineIn(folder);
        const reached = { place: -1, name: words.join(" "), value: Number(value), most: Number(value) };
        const made = this.inputIn(folder, 0);
        return made && atLimits === "1" ? { ...made, sizes: value ? [reached] : [] } : made;
      },
    }));
  }

  private inputIn(folder: string, index: number): Made | undefined {
    const path = join(folder, `${index}.in`);
    return isFile(path) ? { input: contentText({ path }) } : undefined;
  }

  private async survey(signal?: AbortSignal): Promise<number[]> {
    const facts = lastLineIn(await this.run(["survey"], signal));
    return facts.length === 3 ? facts.map(Number) : [2, 0, 0];
  }

  /** A folder with what the run printed, and those of its inputs that the real validator takes. */
  private run(words: (string | number)[], signal?: AbortSignal): Promise<string> {
    const { program, validator, sample } = this;
    const options = { limits: LIMITS, input: { text: sample }, args: words.map(String), signal };
    const make = (kept: string): Promise<boolean> =>
      execute(program, options, async ({ folder, output, failure }) => {
        writeFileSync(join(kept, "facts"), contentText(output));
        const inputs = namesIn(folder).filter((name) => name.endsWith(".in"));
        await mapInParallel(inputs, laneCount(HELPER_MEMORY_MB), async (name) => {
          const path = join(folder, name);
          const objection = await validator.programObjection(contentText({ path }), signal);
          if (objection === undefined) copyFileSync(path, join(kept, name));
        });
        return failure === undefined;
      });
    return once(this, words.join(), async () => {
      const key = [program.key, await validator.programKey(signal), sample, words];
      // What a run wrote before it failed serves this search, but not the next.
      return (await stored(key, make, { signal, isCurrent: Boolean })).folder;
    });
  }
}

function lastLineIn(folder: string): string[] {
  return contentText({ path: join(folder, "facts") })
    .trim()
    .split(/\r?\n/)
    .at(-1)!
    .split(" ");
}
