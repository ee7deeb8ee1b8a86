// The functions that a source file declares, for messages only. They are read from its text, because the
// bundler renames parameters and drops functions that nothing calls.
import { say } from "../../../base/core/language.ts";
import { clipped } from "../../../base/core/text.ts";
import { contentText, type Content } from "../../../base/files/content.ts";
import { readSource } from "../../../base/files/clean-text.ts";
import { splitOutside } from "./json-text.ts";

const NAME = String.raw`[\p{ID_Start}_$][\p{ID_Continue}$]*`;
/** It ends where the parameters begin. */
const DECLARATION = new RegExp(
  String.raw`^ ?(?:export\s+(?:default\s+)?)?(?:(?:async\s+)?function\s+(${NAME})[^(\n]*\(|(?:(?:const|let|var)\s+)?(${NAME})\s*(?::.*?)?=\s*(?:async\s+)?(?:function\b[^(\n]*\(|\((?=[^]{0,500}?\)\s*(?::.*?)?=>)|(?=${NAME}\s*=>)))`,
  "gmu",
);

function codeOf(path: string): string {
  return readSource(path).text.replace(/\/\*[^]*?\*\/|\/\/.*/g, "");
}

function declarationsIn(code: string): { name: string; end: number }[] {
  return Array.from(code.matchAll(DECLARATION), (match) => ({
    name: match[1] ?? match[2],
    end: match.index + match[0].length,
  }));
}

export function topLevelFunctions(path: string): string[] {
  return declarationsIn(codeOf(path)).map(({ name }) => name);
}

/** A parameter that is a pattern, or the rest, has undefined. */
export function parameterNames(path: string, functionName: string): (string | undefined)[] {
  const code = codeOf(path);
  const end = declarationsIn(code).findLast(({ name }) => name === functionName)?.end;
  if (end === undefined) return [];
  const rest = code.slice(end, end + 2000);
  // The commas of a type such as Record<string, number> part no parameters.
  const list = code[end - 1] === "(" ? rest.replace(/<[^<>()]*>/g, "") : rest.split("=>")[0];
  return splitOutside(list, /,/).map((text) => new RegExp(`^${NAME}`, "u").exec(text.trim())?.[0]);
}

/** For a solution that printed nothing on a problem with standard input. */
export function uncalledFunctionHint(path: string): string | undefined {
  const code = codeOf(path);
  const uncalled = declarationsIn(code).filter(({ name, end }) => {
    // A call from its own body does not count.
    const opening = /^[^;]*?(?:\)[^;{]*|=>\s*)\{/.exec(code.slice(end, end + 500))?.[0].length;
    const rest = code.slice(end + (opening ?? 0));
    const after = opening === undefined ? rest : rest.slice(splitOutside(rest, /;/).join(";").length);
    const uses = (code.slice(0, end) + after).match(new RegExp(NAME, "gu"))!.filter((word) => word === name);
    return uses.length === 1;
  });
  const { name } = uncalled.find((each) => each.name === "solution") ?? uncalled.at(-1) ?? {};
  return (
    name &&
    say.neverCalled`Nothing calls ${name}. Read the input, call it and print the result; or, if the judge calls it, as Programmers does, put "function": "${name}" in problem.json.`
  );
}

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
