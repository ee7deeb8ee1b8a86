// The catalogue's stored inputs that have no answer. People added most of them because some solution failed there.
import { basename } from "node:path";
import { safeName } from "../../base/core/names.ts";
import { readText } from "../../base/files/clean-text.ts";
import type { Problem } from "../workspace/problem.ts";
import type { Recipe, InputSource } from "./recipe.ts";
import type { Validator } from "./validator.ts";

export function storedSource({ parts }: Problem, validator: Validator): InputSource {
  const recipes = parts.inputs.map(({ source }): Recipe => ({
    name: safeName(basename(source).replace(/(\.in)?(\.txt)?$/, "")),
    size: "middle",
    maker: source,
    async make(signal) {
      const input = readText(source);
      return (await validator.programObjection(input, signal)) === undefined ? { input } : undefined;
    },
  }));
  return { random: () => undefined, extremes: () => recipes };
}
