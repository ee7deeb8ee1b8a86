// The catalogue's stored inputs that have no answer. People added most of them because some solution failed there.
import { join } from "node:path";
import { safeName } from "../../base/core/names.ts";
import { readText } from "../../base/files/clean-text.ts";
import type { Problem } from "../workspace/problem.ts";
import type { Recipe, InputSource } from "./recipe.ts";
import type { Validator } from "./validator.ts";

export function catalogSource({ catalog }: Problem, validator: Validator): InputSource {
  const recipes = (catalog?.tests ?? [])
    .filter(({ answer }) => answer === undefined)
    .map(({ name, input: file }): Recipe => ({
      name: safeName(name),
      size: "middle",
      maker: join(catalog!.folder, file),
      async make(signal) {
        const input = readText(join(catalog!.folder, file));
        return (await validator.programObjection(input, signal)) === undefined ? { input } : undefined;
      },
    }));
  return { random: () => undefined, extremes: () => recipes };
}
