// The comment at the top of a draft. It says what the draft was made from, so that `cases` can make it anew
// with another range or rule, and it ends in a checksum, so that an edited file is never taken for a draft.
import { sha256 } from "../../base/files/hash.ts";
import { readSource } from "../../base/files/source.ts";
import { fileCalled, type Problem } from "../../problem/workspace/problem.ts";

export interface DraftHeader {
  /** The ranges and rules that were given, as they are typed. */
  words: string[];
  /** The shape, in the ranges' names. */
  outline: string;
  /** Rules that only the samples vouch for, each with its meaning. */
  assumed: string[];
}

const SEAL = /^\/\/ Until this file is edited, `cases` can redo it \((\w+)\)\.\n/m;

function checksum(text: string): string {
  return sha256([text.trimEnd()]).slice(0, 8);
}

export function withHeader({ words, outline, assumed }: DraftHeader, code: string): string {
  const head = [
    `Given: ${words.join(" ")}`,
    `Shape: ${outline}`,
    ...assumed.map((rule) => `Assumed: ${rule}`),
  ]
    // A sample's words may hold characters that would end a comment.
    .map((line) => `// ${line.replace(/\s/g, " ").trimEnd()}\n`)
    .join("");
  return `${head}// Until this file is edited, \`cases\` can redo it (${checksum(head + code)}).\n${code}`;
}

/** Nothing if the file is no draft. The header of an edited one may be out of date. */
export function headerIn(path: string): (DraftHeader & { isEdited: boolean }) | undefined {
  const text = readSource(path).text.replace(/[ \t]*\r?\n/g, "\n");
  const seal = SEAL.exec(text);
  if (!seal) return undefined;
  const lines = (label: string): string[] =>
    Array.from(
      text.slice(0, seal.index).matchAll(new RegExp(`^// ${label}: (.*)`, "gm")),
      (match) => match[1],
    );
  return {
    words: lines("Given").flatMap((line) => line.split(" ")),
    outline: lines("Shape").join(""),
    assumed: lines("Assumed"),
    isEdited: seal[1] !== checksum(text.replace(SEAL, "")),
  };
}

/** What the problem's unedited draft took from the samples, such as "A:sorted (A never falls)". */
export function assumedRules(problem: Problem): string[] {
  const path = fileCalled(problem.folder, "cases");
  const header = path === undefined ? undefined : headerIn(path);
  return header && !header.isEdited ? header.assumed : [];
}
