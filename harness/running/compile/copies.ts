// V8 compiles a class once for all its instances, so two heaps with different orders make each other slow. A
// bundle therefore holds a copy of a library container for each `new`, unless the program could tell.
import type { AnyNode } from "acorn";
import type { Place } from "../../base/core/account.ts";
import { isLibraryFile, readSource } from "../../base/files/source.ts";
import { mapperOf } from "../run/source-map.ts";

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
export function withCopies(code: string, map: string, entry: string, files: string[]): string | undefined {
  if ((code.match(CONTAINER)?.length ?? 0) < 2 || REFLECTION.test(code)) return undefined;
  if (files.some((file) => COPIED.test(file) && SHARED_STATE.test(readSource(file).text))) return undefined;
  const { parse } = require("acorn") as typeof import("acorn");
  const { fullAncestor } = require("acorn-walk") as typeof import("acorn-walk");
  const toSource = mapperOf(map);
  const placeOf = ({ loc }: AnyNode): Place | undefined => toSource(loc!.start.line, loc!.start.column + 1);

  const classes = new Map<string, string>();
  const uses: { name: string; place?: Place; isNew: boolean }[] = [];
  fullAncestor(
    parse(code, { ecmaVersion: "latest", allowReturnOutsideFunction: true, locations: true }),
    (node: AnyNode, _, path, type) => {
      const parent = path.at(-2) as AnyNode;
      if (
        node.type === "VariableDeclarator" &&
        node.init?.type === "ClassExpression" &&
        node.id.type === "Identifier"
      ) {
        const file = placeOf(node.init)?.file ?? "";
        if (COPIED.test(file)) classes.set(node.id.name, file);
      }
      if (node.type === "Identifier" && type !== "VariablePattern")
        uses.push({
          name: node.name,
          place: placeOf(node),
          isNew: parent.type === "NewExpression" && parent.callee === node,
        });
    },
  );
  const outer = uses.filter(({ name, place }) => classes.has(name) && !COPIED.test(place?.file ?? ""));
  if (outer.some(({ isNew, place }) => !isNew && !isLibraryFile(place?.file ?? ""))) return undefined;

  // Every kind of segment tree runs the same code. The entry comes last, so other files keep the original.
  const familyOf = (name: string): string => /SegmentTree/.exec(name)?.[0] ?? name;
  const lines = readSource(entry).text.split("\n");
  const imports: string[] = [];
  for (const [index, { name, place }] of [...outer.entries()].toReversed()) {
    const copy = outer.slice(0, index).filter((each) => familyOf(each.name) === familyOf(name)).length + 1;
    const [exported, alias] = [name.replace(/\d+$/, ""), `${name}$${copy}`];
    if (place?.file !== entry || copy === 1 || copy > MOST_COPIES) continue;
    const [line, start] = [lines[place.line - 1], place.column! - 1];
    if (!new RegExp(`^${exported}\\b`).test(line.slice(start))) continue;
    lines[place.line - 1] = line.slice(0, start) + alias + line.slice(start + exported.length);
    imports.push(
      `import { ${exported} as ${alias} } from ${JSON.stringify(`${classes.get(name)}?copy${copy}`)};`,
    );
  }
  return imports.length > 0 ? [...lines, ...imports.toReversed()].join("\n") : undefined;
}
