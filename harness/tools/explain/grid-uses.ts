// Which variables may hold the grids that a function works on, whether it names them itself or through helpers.
import type { AnyNode, CallExpression, MemberExpression } from "acorn";
import { lastName } from "./names.ts";

export interface GridUses {
  name: string;
  parameters: string[];
  /** The variables besides its parameters that it or its helpers index or pass on, such as `seen` or `this.map`. */
  outerGrids: string[];
  /** Those that it indexes twice. Any other is shown only if it changes. */
  indexed: string[];
  /** Two parameters that it uses as a row and a column, as in `seen[y][x]`. */
  cursor?: [row: number, column: number];
  /** Its calls, each with the plain names among the arguments. */
  calls: { name?: string; args: string[] }[];
}

function pathOf(node: AnyNode): string {
  if (node.type === "Identifier") return node.name;
  if (node.type === "ThisExpression") return "this";
  const owner =
    node.type === "MemberExpression" &&
    !node.computed &&
    node.property.type === "Identifier" &&
    pathOf(node.object);
  return owner ? `${owner}.${lastName(node)}` : "";
}

function addOuter(user: GridUses, names: string[]): void {
  for (const name of names)
    if (!["", "this", "arguments", ...user.parameters, ...user.outerGrids].includes(name))
      user.outerGrids.push(name);
}

export function noteCall({ callee, arguments: given }: CallExpression, enclosing: GridUses[]): void {
  const args = given.map((each) => (each.type === "Identifier" ? each.name : ""));
  for (const user of enclosing) {
    user.calls.push({ name: lastName(callee), args });
    addOuter(user, args);
  }
}

export function noteIndexing({ object, property, computed }: MemberExpression, enclosing: GridUses[]): void {
  if (!computed) return;
  for (const user of enclosing) {
    addOuter(user, [pathOf(object)]);
    if (object.type !== "MemberExpression" || !object.computed) continue;
    user.indexed.push(pathOf(object.object));
    const [y, x] = [object.property, property].map((index) => user.parameters.indexOf(pathOf(index)));
    if (y >= 0 && x >= 0) user.cursor ??= [y, x];
  }
}

export function inheritFromHelpers(functions: GridUses[]): void {
  const byName = new Map(functions.map((each) => [each.name as string | undefined, each]));
  const visited = new Set<GridUses>();
  function visit(user: GridUses): void {
    if (visited.has(user)) return;
    visited.add(user);
    for (const { name, args } of user.calls) {
      const helper = byName.get(name);
      if (!helper) continue;
      visit(helper);
      addOuter(user, helper.outerGrids);
      const [y = -1, x = -1] = helper.cursor?.map((index) => user.parameters.indexOf(args[index])) ?? [];
      if (y >= 0 && x >= 0) user.cursor ??= [y, x];
    }
  }
  functions.forEach(visit);
}
