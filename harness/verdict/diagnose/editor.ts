// Writes calls to the runtime into a program, and keeps the list of the places that they watch.
//
// Nodes must be edited innermost first. Every insertion starts with a space and a name, so that it can join
// neither the word before it nor the line above.
import type { AnyNode } from "acorn";
import type { Place } from "../../base/core/fault.ts";
import { readSource } from "../../base/files/clean-text.ts";
import { bare, type Path } from "../../running/compile/script.ts";
import { Rewriting } from "../instrument/rewrite.ts";
import { RUNTIME } from "./sighting.ts";
import { isLoop, ownPlaceOf } from "./syntax.ts";
import type { CheckName } from "./checks.preload.ts";

export interface CheckSite {
  place: Place;
  /** The code that is watched. */
  text: string;
  operator?: string;
  /** The code of each operand, in the order of a sighting's values. */
  operands?: string[];
  /** The result goes on to a `%`. */
  isModular?: boolean;
  /** `x / y | 0` or `~~x` */
  isRoundingDown?: boolean;
  /** An idiom says that the lost digits or bits do not matter. */
  isRough?: boolean;
  expectsNaN?: boolean;
}

const LONGEST_TEXT = 50;
/** How esbuild writes a name that is imported from Node. */
const IMPORTED = /\(0, import_\w+\.(\w+)\)/g;
const ENDED_BY_SEMICOLON = /^((Expression|Return|Throw)Statement|VariableDeclaration|PropertyDefinition)$/;

export class Editor extends Rewriting {
  readonly sites: CheckSite[] = [];
  private readonly sources = new Map<string, string[]>();

  /** Visits the user's own code, children before parents. */
  walk(visit: (node: AnyNode, path: Path) => void): void {
    this.script.walk((node, path) => {
      // Under `with`, even a plain name may be a getter.
      if (!ownPlaceOf(this.script, node) || path.some(({ type }) => type === "WithStatement")) return;
      visit(node, path);
      this.endStatement(node, path.at(-2));
    });
  }

  textOf(node: AnyNode): string {
    const text = this.script.textOf(bare(node)).replace(IMPORTED, "$1").replace(/\s+/g, " ");
    return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
  }

  /** The line of the user's file on which a node starts, cut in two there. The bundler lays code out anew. */
  writtenAt(node: AnyNode): [before: string, from: string] {
    const { file, line, column } = this.script.placeOf(node)!;
    if (!this.sources.has(file)) this.sources.set(file, readSource(file).text.split("\n"));
    const text = this.sources.get(file)![line - 1] ?? "";
    return [text.slice(0, column! - 1), text.slice(column! - 1)];
  }

  /** A method call is placed at its name, which in a chain may be lines below its start. */
  site(node: AnyNode, facts: Partial<CheckSite> = {}): number {
    const isMethod = node.type === "CallExpression" && node.callee.type === "MemberExpression";
    const name =
      isMethod && "property" in node.callee ? this.script.placeOf(node.callee.property) : undefined;
    return (
      this.sites.push({ place: name ?? this.script.placeOf(node)!, text: this.textOf(node), ...facts }) - 1
    );
  }

  opening(helper: CheckName): string {
    return ` ${RUNTIME}["${helper}"](`;
  }

  surround({ start, end }: AnyNode, before: string, after: string): void {
    this.edits.prependRight(start, before).appendLeft(end, after);
  }

  /** Makes the node the first argument of a helper. */
  wrap(node: AnyNode, helper: CheckName, ...rest: (string | number)[]): void {
    const [open, close] = node.type === "SequenceExpression" ? "()" : ["", ""];
    this.surround(node, this.opening(helper) + open, `${[close, ...rest].join(", ")})`);
  }

  /** `a[i]++` ends its statement before a line that starts with a bracket, but a call would not. */
  private endStatement(node: AnyNode, parent: AnyNode | undefined): void {
    const isLoopHead = parent && isLoop(parent) && "body" in parent && parent.body !== node;
    if (ENDED_BY_SEMICOLON.test(node.type) && !isLoopHead && this.script.code[node.end - 1] !== ";")
      this.edits.appendLeft(node.end, ";");
  }
}
