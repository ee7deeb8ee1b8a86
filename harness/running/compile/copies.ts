// V8 compiles a class once for all its instances, so two heaps with different orders make each other slow. A
// bundle therefore holds a copy of a library container for each `new`, unless the program could tell.
import type { AnyNode } from "acorn";
import { isLibraryFile, readSource } from "../../base/files/clean-text.ts";
import { mapperOf } from "../run/stack.ts";

/** The containers, and the parts that they call with a user's values. */
export const COPIED =
  /[\\/]lib[\\/](heap|sorted-list|order|slots|(ranges[\\/])?[\w-]*segment-tree|search[\\/]binary-search)\.ts$/;
export const COPY_SUFFIX = /\?copy\d+$/;
const CONTAINER = /\bnew \w*(Heap|PriorityQueue|SortedList|SegmentTree)\d*\(/g;
const MOST_COPIES = 4;
/** State that a copy would split, in a library that the user has edited. */
const SHARED_STATE = /^\s*static\b|^(export )?(let|var) |^(export )?const .*= *(new |[[{])/m;
const REFLECTION = /\.constructor\b|getPrototypeOf|__proto__|isPrototypeOf/;

/** The entry's text with each further `new` of a container turned to a copy; nothing if there is none to make. */
export async function withCopies(
  { code, map }: { code: string; map: string },
  entry: string,
  files: string[],
): Promise<string | undefined> {
  if ((code.match(CONTAINER)?.length ?? 0) < 2 || REFLECTION.test(code)) return undefined;
  if (files.some((file) => COPIED.test(file) && SHARED_STATE.test(readSource(file).text))) return undefined;
  // Few programs get this far, and the parser takes a while to load.
  const script = new (await import("./script.ts")).Script({ code, toSource: mapperOf(map) });
  const outer = script.nodes.flatMap((node) => {
    const declarator = script.variableOf(node)?.defs[0]?.node as AnyNode | undefined;
    if (declarator?.type !== "VariableDeclarator" || declarator.init?.type !== "ClassExpression") return [];
    const [home = "", place] = [script.placeOf(declarator.init)?.file, script.placeOf(node)];
    const parent = script.parentOf(node)!;
    const isNew = parent.type === "NewExpression" && parent.callee === node;
    const isOuter = COPIED.test(home) && !COPIED.test(place?.file ?? "");
    return isOuter ? [{ name: script.textOf(node), home, place, isNew }] : [];
  });
  if (outer.some(({ isNew, place }) => !isNew && !isLibraryFile(place?.file ?? ""))) return undefined;

  // Every kind of segment tree runs the same code. The entry comes last, so other files keep the original.
  const familyOf = (name: string): string => /SegmentTree/.exec(name)?.[0] ?? name;
  const lines = readSource(entry).text.split("\n");
  const imports: string[] = [];
  for (const [index, { name, home, place }] of [...outer.entries()].toReversed()) {
    const copy = outer.slice(0, index).filter((each) => familyOf(each.name) === familyOf(name)).length + 1;
    const [exported, alias] = [name.replace(/\d+$/, ""), `${name}$${copy}`];
    if (place?.file !== entry || copy === 1 || copy > MOST_COPIES) continue;
    const [line, start] = [lines[place.line - 1], place.column! - 1];
    if (!new RegExp(`^${exported}\\b`).test(line.slice(start))) continue;
    lines[place.line - 1] = line.slice(0, start) + alias + line.slice(start + exported.length);
    imports.push(`import { ${exported} as ${alias} } from ${JSON.stringify(`${home}?copy${copy}`)};`);
  }
  return imports.length > 0 ? [...lines, ...imports.toReversed()].join("\n") : undefined;
}
