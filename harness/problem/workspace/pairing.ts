// Which files are an input and its answer, for every layout that test sets come in.
import { folded, naturalOrder } from "../../base/core/names.ts";

export interface Pair {
  name: string;
  /** Paths as they were given. More than one on a side is ambiguous unless the files agree. */
  inputs: string[];
  answers: string[];
}

type Side = "inputs" | "answers";
type Half = { name: string; side: Side };

/** Ends the name of an input whose pair is still being stored. */
export const PENDING = ".in.pending";

const FOLDER_PATTERNS: [RegExp, Side][] = [
  [/^(in|input|inputs)$/i, "inputs"],
  [/^(out|output|outputs|ans|answer|answers|expected)$/i, "answers"],
];

/** Each pattern's groups, joined, are the case's name. */
const FILE_PATTERNS: [RegExp, Side][] = [
  [/^(.+)\.in(?:\.txt)?$/is, "inputs"],
  [/^(.+)\.(?:out|ans)(?:\.txt)?$/is, "answers"],
  [/^(\d+)$/, "inputs"],
  [/^(\d+)\.a$/i, "answers"],
  [/^(.*[-_ .])?(?:input|in)((?:[-_ .(\d].*)?)\.txt$/is, "inputs"],
  [/^(.*[-_ .])?(?:output|out|answer|ans|expected)((?:[-_ .(\d].*)?)\.txt$/is, "answers"],
];

/** Hidden files are junk, except the one in which a Kattis package keeps its time limit. */
export function isJunk(path: string): boolean {
  return /(^|\/)(\.(?!timelimit$)[^./][^/]*|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)(\/|$)/i.test(path);
}

function classify(path: string): Half | undefined {
  const folders = path.split("/");
  const file = folders.pop()!;
  const parent = folders.at(-1) ?? "";
  const folderSide = FOLDER_PATTERNS.find(([pattern]) => pattern.test(parent))?.[1];
  if (folderSide) folders.pop();
  const named = (stem: string, side: Side): Half => ({ name: [...folders, stem].join("/"), side });

  for (const [pattern, side] of FILE_PATTERNS) {
    const match = pattern.exec(file);
    if (!match) continue;
    const stem = match.slice(1).join("");
    if (/\.(in|out|ans)(\.txt)?$/i.test(file)) return named(stem, side);
    return named(stem.replace(/^[-_ .]+|[-_ .]+$/g, "") || "case", folderSide ?? side);
  }
  return folderSide && /^[^.]+$|\.txt$/i.test(file)
    ? named(file.replace(/\.txt$/i, ""), folderSide)
    : undefined;
}

/** `paths` use forward slashes. A pair may lack a side; `others` are not test files at all. */
export function pairUp(paths: readonly string[]): { pairs: Pair[]; others: string[] } {
  const exact = new Map<string, Pair>();
  const others: string[] = [];
  const listed = new Set(paths);
  const isPending = (stem: string): boolean => listed.has(stem + PENDING) && !listed.has(`${stem}.in`);
  for (const path of paths) {
    const found = isPending(path.replace(/\.out$/, "")) ? undefined : classify(path);
    if (!found) {
      others.push(path);
      continue;
    }
    const name = found.name.normalize("NFC");
    const pair = exact.get(name) ?? { name, inputs: [], answers: [] };
    pair[found.side].push(path);
    exact.set(name, pair);
  }

  // A.in belongs with a.out, unless each has a partner of its own spelling.
  const pairs = new Map<string, Pair>();
  for (const pair of exact.values()) {
    const key =
      pair.inputs.length > 0 && pair.answers.length > 0 ? `whole ${pair.name}` : `half ${folded(pair.name)}`;
    const known = pairs.get(key) ?? { name: pair.name, inputs: [], answers: [] };
    if (pair.inputs.length > 0) known.name = pair.name;
    known.inputs.push(...pair.inputs);
    known.answers.push(...pair.answers);
    pairs.set(key, known);
  }
  return { pairs: [...pairs.values()].toSorted((a, b) => naturalOrder(a.name, b.name)), others };
}
