import { clipped } from "../../../base/core/text.ts";
import { contentText, type Content } from "../../../base/files/content.ts";
import { parameterNames } from "./signature.ts";
import { say } from "../../../base/core/language.ts";

const MOST_ARGUMENTS = 40;

/** Each argument after its parameter's name, and cut by itself, so that a long one hides no other. */
export function showArguments(source: string, name: string, input: Content, maxBytes: number): string {
  const names = parameterNames(source, name);
  return contentText(input)
    .split("\n", MOST_ARGUMENTS)
    .filter((line) => line.trim() !== "")
    .map(
      (line, index) =>
        `${names[index] ?? say.argumentNumber`argument ${index + 1}`} = ${clipped(line, maxBytes)}\n`,
    )
    .join("");
}
