// Rewrites the user's operators, stores and calls so that the runtime sees their values.
//
// The program must do just what it did. So every operand is still evaluated once and in its turn, and a read,
// store or call stays where it was written, under the same strictness and with the same `this`.
import type {
  AnyNode,
  AssignmentExpression,
  BinaryExpression,
  MemberExpression,
  UnaryExpression,
  UpdateExpression,
} from "acorn";
import { bare, type Path } from "../../running/compile/script.ts";
import { checkCall, checkParse } from "./call-checks.ts";
import type { CheckName } from "./checks.preload.ts";
import {
  BITWISE,
  cutsOnPurpose,
  expectsNaN,
  isConstant,
  isModular,
  isPartOfMask,
  isRough,
  isRoundingDown,
} from "./idioms.ts";
import { RUNTIME } from "./sighting.ts";
import { dottedName, isSkippable, literalOf, operatorOf, parentOf } from "./syntax.ts";
import type { Editor } from "./editor.ts";

const OBJECT = `${RUNTIME}.held.object`;
const KEY = `${RUNTIME}.held.key`;

function helperFor(checks: Editor, path: Path): CheckName | undefined {
  const operator = operatorOf(path.at(-1)!) as CheckName;
  if (/^(\*\*|[-+*/%]|[<>]=?)$/.test(operator)) return operator;
  if (!BITWISE.has(operator) || cutsOnPurpose(path, checks.script.code)) return undefined;
  return operator === "<<" && isPartOfMask(path) ? "<< in a mask" : operator;
}

function operatorSite(checks: Editor, node: BinaryExpression | AssignmentExpression, path: Path): number {
  return checks.site(node, {
    operator: operatorOf(node),
    operands: [checks.textOf(node.left), checks.textOf(node.right)],
    isModular: isModular(path),
    isRough: isRough(path),
    isRoundingDown: isRoundingDown(node),
    expectsNaN: expectsNaN(path),
  });
}

function checkBinary(checks: Editor, node: BinaryExpression, path: Path): void {
  const helper = helperFor(checks, path);
  if (!helper) return;
  checks.edits.update(node.left.end, node.right.start, ", ");
  checks.wrap(node, helper, operatorSite(checks, node, path));
}

function isHoldable(node: AnyNode): node is MemberExpression {
  return node.type === "MemberExpression" && node.object.type !== "Super";
}

/** Turns `a[i]` into `hold(a, i)` followed by `after`. Returns the access to the held object, `[key]`. */
function hold(checks: Editor, member: MemberExpression, after: (access: string) => string): string {
  const { object, property, computed } = member;
  const access = computed ? `[${KEY}]` : `.${checks.script.textOf(property)}`;
  checks.edits.prependRight(member.start, checks.opening("hold"));
  if (computed) {
    checks.edits.update(object.end, property.start, ", (");
    checks.edits.update(property.end, member.end, `))${after(access)}`);
  } else checks.edits.update(object.end, member.end, `)${after(access)}`);
  return access;
}

/** `a[i] += x` becomes `hold(a, i)[key] = stored(object, key, add(object[key], x))`. */
function checkAssignment(checks: Editor, node: AssignmentExpression, path: Path): void {
  const { left, right } = node;
  const helper = helperFor(checks, path);
  if (!helper && node.operator !== "=") return;
  const operation = (old: string): [string, string] =>
    helper ? [`${checks.opening(helper)}${old}, `, `, ${operatorSite(checks, node, path)})`] : ["", ""];

  if (left.type === "Identifier" && helper) {
    const [before, after] = operation(left.name);
    checks.edits.update(left.end, right.start, " =");
    checks.surround(right, before, after);
  } else if (isHoldable(left)) {
    const [before, after] = operation(OBJECT + hold(checks, left, (access) => access));
    const site = checks.site(left, {
      operator: operatorOf(node) || operatorOf(bare(right)),
      isRough: cutsOnPurpose([...path, bare(right)], checks.script.code),
    });
    checks.edits.update(left.end, right.start, " =");
    checks.surround(right, `${checks.opening("stored")}${OBJECT}, ${KEY}, ${before}`, `${after}, ${site})`);
  }
}

/** `a[i]++` becomes `stepped(hold(a, i), key, object[key]++, 1)`. */
function checkUpdate(checks: Editor, node: UpdateExpression, path: Path): void {
  const { argument, operator, prefix } = node;
  if (!isHoldable(argument)) return;
  const site = checks.site(node, { operands: [checks.textOf(argument)], expectsNaN: expectsNaN(path) });
  hold(checks, argument, (access) => `, ${KEY}, ${prefix ? operator : ""}${OBJECT}${access}`);
  if (prefix) checks.edits.update(node.start, argument.start, " ");
  checks.wrap(node, "stepped", prefix ? 0 : `${operator[0]}1`, site);
}

function checkUnary(checks: Editor, node: UnaryExpression, path: Path): void {
  const { operator, argument } = node;
  if (operator === "+") checkParse(checks, node, argument, path);
  const parent = path.at(-2)!;
  if (operator === "~" && parent.type === "UnaryExpression" && parent.operator === "~")
    checks.wrap(argument, "~~", checks.site(parent, { operator: "|", isRoundingDown: true }));
}

/** The places where a value is tested or used, and not called or assigned to. */
function isRead(node: AnyNode, parent: AnyNode): boolean {
  if (parent.type === "CallExpression" || parent.type === "NewExpression") return parent.callee !== node;
  if (parent.type === "AssignmentExpression") return parent.right === node;
  if (parent.type === "MemberExpression") return parent.property === node || !parent.computed;
  if (parent.type === "UnaryExpression") return parent.operator === "!";
  return /^(Logical|Conditional|Binary|If|VariableDeclarator|Return|TemplateLiteral)/.test(parent.type);
}

/** `seen[word]`, where its value is tested or used. An index that is plainly a number is left alone. */
function checkLookUp(checks: Editor, node: MemberExpression, parent: AnyNode): void {
  if (typeof literalOf(node.property) === "number" || /^[-*/%&|^<>]/.test(operatorOf(node.property))) return;
  if (node.computed && !isSkippable(node) && isRead(node, parent))
    checks.wrap(node, "looked", checks.site(node));
}

/** Registers the largest constant expressions, unless they are plainly small. */
function checkConstant(checks: Editor, node: AnyNode, path: Path): void {
  const parent = parentOf(path);
  if (bare(node) !== node || !isConstant(node) || isConstant(parent)) return;
  if (Math.abs(Number(checks.textOf(node))) < 1e15) return;
  // `Number.MAX_VALUE` stays a property, since even that can be assigned to.
  if (node.type === "MemberExpression") checks.wrap(node.object, "sentinel", dottedName(node));
  else if (!("key" in parent && parent.key === node)) checks.wrap(node, "sentinel");
}

/** A line that opens with a bracket and is indented as a statement, but indexes or calls the line before. */
function checkLineStart(checks: Editor, node: AnyNode, path: Path): void {
  const parent = path.at(-2)!;
  const isIndex = parent.type === "MemberExpression" && parent.computed && parent.property === node;
  const isArgument = parent.type === "CallExpression" && parent.arguments[0] === node;
  if (!isIndex && (!isArgument || node.type === "SpreadElement")) return;
  const indent = /^(\s*)[[(]\s*$/.exec(checks.writtenAt(node)[0])?.[1];
  const statement = path.findLast(({ type }) => /Statement$|Declaration$/.test(type))!;
  if (indent !== undefined && indent.length <= checks.writtenAt(statement).join("").search(/\S/))
    checks.wrap(node, "reached", '"continued line"', checks.site(node));
}

export function addChecks(checks: Editor): void {
  checks.walk((node, path) => {
    if (node.type === "BinaryExpression") checkBinary(checks, node, path);
    else if (node.type === "AssignmentExpression") checkAssignment(checks, node, path);
    else if (node.type === "UpdateExpression") checkUpdate(checks, node, path);
    else if (node.type === "UnaryExpression") checkUnary(checks, node, path);
    else if (node.type === "MemberExpression") checkLookUp(checks, node, path.at(-2)!);
    else if (node.type === "CallExpression" || node.type === "NewExpression") checkCall(checks, node, path);
    if (node.type === "Program") return;
    checkConstant(checks, node, path);
    checkLineStart(checks, node, path);
  });
}
