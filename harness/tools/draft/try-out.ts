// Runs a draft before it is saved: one way round on the samples, and the other way round to make inputs.
import { compileFunction } from "node:vm";
import type { Cases } from "../../base/api/index.ts";
import { messageOf, asFault } from "../../base/core/fault.ts";
import { completed } from "../../problem/cases/described.ts";
import type { Style } from "../../problem/inputs/dice.ts";
import { generateInput } from "../../problem/inputs/random.ts";
import { firstBrokenRule } from "../../problem/inputs/token-reader.ts";
import type { InputText } from "./shape.ts";

const STYLES: Style[] = ["tiny", "edges", "uniform", "highest", "lowest"];
/** Where even the smallest input is large, a few of them will do. */
const ENOUGH_TEXT = 2_000_000;

/** The message of the Fault that `action` throws, if it does. */
export function faultIn(action: () => unknown): string | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    return asFault(error).message;
  }
}

/** `code` is the body of `input`, which a draft writes with no types. */
export function loadDraft(code: string): Cases {
  return completed({ input: compileFunction(code, ["io"]) as Cases["input"] });
}

/** The first of the inputs that the draft refuses, and why. */
export function refusalOf(code: string, inputs: readonly InputText[]): string | undefined {
  const { validate } = loadDraft(code);
  for (const { name, text } of inputs) {
    const broken = firstBrokenRule(validate!, text);
    if (broken !== undefined) return `${name}: ${broken}`;
  }
  return undefined;
}

/** Why the draft cannot make inputs, if it cannot. */
export function whyUnmakeable(code: string): string | undefined {
  const { random } = loadDraft(code);
  let size = 0;
  try {
    for (const growth of [0, "small", 12] as const)
      for (const style of STYLES)
        if (size < ENOUGH_TEXT) size += generateInput(random!, { seed: "", style, growth }).length;
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
