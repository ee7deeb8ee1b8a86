// Knows a value by whatever name a script gives it.
import type { AnyNode } from "acorn";
import { Script, bare } from "../../running/compile/script.ts";

/** An expression, and the properties that are then read from it. */
export interface Origin {
  root: AnyNode;
  keys: string[];
}

const LONGEST_CHAIN = 100;

export class TracedScript extends Script {
  /** The value of a variable that only ever has one. */
  soleValueOf(name: AnyNode): Origin | undefined {
    const { defs = [], references = [] } = this.variableOf(name) ?? {};
    const given = defs.filter(({ type }) => type !== "Variable");
    const writes = references.filter((each) => each.isWrite());
    if (given.length + writes.length !== 1) return undefined;
    if (writes.length === 1) return this.assignedTo(writes[0].identifier as AnyNode);
    return given[0].type.endsWith("Name") ? { root: given[0].node as AnyNode, keys: [] } : undefined;
  }

  /** A property's name, unless it is only known at run time. */
  keyOf(key: AnyNode, computed: boolean): string | undefined {
    if (key.type === "Identifier" && !computed) return key.name;
    const root = bare(this.soleValueOf(key)?.root ?? key);
    return root.type === "Literal" ? String(root.value) : undefined;
  }

  /** Where a value comes from, seen through variables, properties and destructuring. */
  originOf(node: AnyNode): Origin {
    let origin: Origin = { root: node, keys: [] };
    for (let steps = 0; steps < LONGEST_CHAIN; steps++) {
      const earlier = this.stepBack(origin.root);
      if (!earlier) break;
      origin = { root: earlier.root, keys: [...earlier.keys, ...origin.keys] };
    }
    return origin;
  }

  private stepBack(node: AnyNode): Origin | undefined {
    if (node.type === "ChainExpression" || node.type === "ParenthesizedExpression")
      return { root: node.expression, keys: [] };
    if (node.type === "SequenceExpression") return { root: node.expressions.at(-1)!, keys: [] };
    if (node.type === "AwaitExpression") return { root: node.argument, keys: [] };
    if (node.type !== "MemberExpression") return this.soleValueOf(node);
    const key = this.keyOf(node.property, node.computed);
    return key === undefined ? undefined : { root: node.object, keys: [key] };
  }

  private assignedTo(target: AnyNode): Origin | undefined {
    const parent = this.parentOf(target);
    if (parent?.type === "VariableDeclarator" && parent.init) return { root: parent.init, keys: [] };
    if (parent?.type === "AssignmentExpression" && parent.operator === "=")
      return { root: parent.right, keys: [] };
    if (parent?.type !== "ObjectPattern") return undefined;
    const part = parent.properties.find((each) => each.type === "Property" && each.value === target);
    const key = part?.type === "Property" && !part.computed && this.keyOf(part.key, false);
    const whole = this.assignedTo(parent);
    return key && whole ? { root: whole.root, keys: [...whole.keys, key] } : undefined;
  }
}
