// Code that loses digits or bits, or makes a NaN, on purpose.
import type { AnyNode } from "acorn";
import { isFunction } from "../instrument/functions.ts";
import { bare, type Path } from "../../running/compile/script.ts";
import { above, dottedName, literalOf, operandsOf, operatorOf, parentOf } from "./syntax.ts";

const ARITHMETIC = new Set(["+", "-", "*", "**"]);
export const BITWISE = new Set(["&", "|", "^", "<<", ">>", ">>>"]);
const ORDER = new Set(["<", "<=", ">", ">="]);
const EXTREMES = /^Number\.(MAX_SAFE_INTEGER|MIN_SAFE_INTEGER|MAX_VALUE)$/;
const REAL_FUNCTIONS = /^Math\.(sqrt|cbrt|hypot|log\w*|exp|a?(sin|cos|tan)2?|sign)$/;
const ROUNDING_FUNCTIONS = /^(Math\.(floor|ceil|trunc)|parseInt)$/;
/** Only someone who thinks in words of 32 bits writes these. */
const WORD_ARITHMETIC = /Math\.imul|>>>=?\s*(?![01]\b)[\w(]/;

function isCallOf(node: AnyNode, names: RegExp): boolean {
  return node.type === "CallExpression" && names.test(dottedName(node.callee));
}

/** A number that the source spells out, such as `2 ** 62 - 1`. */
export function isConstant(wrapped: AnyNode): boolean {
  const node = bare(wrapped);
  if (node.type === "UnaryExpression") return node.operator === "-" && isConstant(node.argument);
  if (node.type === "CallExpression")
    return isCallOf(node, /^Math\.pow$/) && node.arguments.every(isConstant);
  if (node.type === "BinaryExpression")
    return /^[-+*/]+$/.test(node.operator) && isConstant(node.right) && isConstant(node.left);
  return typeof literalOf(node) === "number" || EXTREMES.test(dottedName(node));
}

/** The path of the whole sum or product that the last node is a term of. */
function formulaOf(path: Path): Path {
  const parent = parentOf(path);
  const isTerm = ARITHMETIC.has(operatorOf(parent)) || isCallOf(parent, /^Math\.(abs|pow)$/);
  return isTerm ? formulaOf(above(path)) : path;
}

/** `x | 0`, `x >>> 0`, `x & x` and `x & 0xffffffff`: a request for the low 32 bits. */
function isWrap(node: AnyNode): boolean {
  const [left, right] = operandsOf(node);
  const operator = operatorOf(node);
  if (operator === "&")
    return (
      literalOf(right) === 0xffffffff || (dottedName(left) !== "" && dottedName(left) === dottedName(right))
    );
  return BITWISE.has(operator) && literalOf(right) === 0;
}

function isMasked(node: AnyNode): boolean {
  return operatorOf(node) === "&" && operandsOf(node).some((each) => Number(literalOf(each)) >= 0xff);
}

/** `x / y | 0` asks for rounding down, and not for 32 bits. */
export function isRoundingDown(node: AnyNode): boolean {
  const [left] = operandsOf(node);
  return isWrap(node) && (operatorOf(left) === "/" || isCallOf(left, /^Math\.(floor|sqrt)$/));
}

/** A hash or a random generator: the value ends up wrapped. */
function isScrambling(path: Path): boolean {
  const node = path.at(-1)!;
  if ((isWrap(node) && !isRoundingDown(node)) || isMasked(node)) return true;
  const parent = parentOf(path);
  const operator = operatorOf(parent);
  const flowsOn = ARITHMETIC.has(operator) || BITWISE.has(operator) || operator === "%";
  return (flowsOn || parent.type === "AssignmentExpression") && isScrambling(above(path));
}

/** The last digits cannot matter: the value is scrambled, feeds real arithmetic, or is held against a bound. */
export function isRough(path: Path): boolean {
  if (isConstant(path.at(-1)!) || isScrambling(path)) return true;
  const formula = formulaOf(path);
  const user = parentOf(formula);
  if (isCallOf(user, REAL_FUNCTIONS)) return true;
  // `n * (n + 1) / 2` and a quotient that is rounded are still integer arithmetic.
  if (operatorOf(user) === "/")
    return !isConstant(operandsOf(user)[1]) && !isCallOf(parentOf(above(formula)), ROUNDING_FUNCTIONS);
  const hasProduct = (node: AnyNode): boolean =>
    operatorOf(node) === "*" || operandsOf(node).some(hasProduct);
  const bound = operandsOf(user).find((each) => each !== formula.at(-1));
  return ORDER.has(operatorOf(user)) && !hasProduct(bound!) && literalOf(bound) !== 0;
}

/** Whether this bit operator is meant to drop what passes 32 bits. */
export function cutsOnPurpose(path: Path, code: string): boolean {
  const node = path.at(-1)!;
  if (isScrambling(path)) return true;
  const scope = path.findLast(isFunction) ?? path[1];
  if (WORD_ARITHMETIC.test(code.slice(scope.start, scope.end))) return true;
  // `x ^ x << 13` and `(h << 5) - h`
  const mixesWithItself = (mix: AnyNode): boolean => {
    const terms = operandsOf(mix);
    const shifted = terms
      .filter((term) => operatorOf(term) === "<<")
      .map((term) => dottedName(operandsOf(term)[0]));
    const isMix = ["^", "+", "-"].includes(operatorOf(mix));
    return isMix && terms.some((term) => dottedName(term) !== "" && shifted.includes(dottedName(term)));
  };
  const containsMix = (each: AnyNode): boolean => mixesWithItself(each) || operandsOf(each).some(containsMix);
  return containsMix(node) || mixesWithItself(parentOf(path));
}

/** The value goes on to a `%`. */
export function isModular(path: Path): boolean {
  return operatorOf(parentOf(formulaOf(path))) === "%";
}

export function isPartOfMask(path: Path): boolean {
  const parent = parentOf(path);
  return /^[&|^]$/.test(operatorOf(parent)) || (parent.type === "UnaryExpression" && parent.operator === "~");
}

/** `count[x] + 1 || 1` and `isNaN(+word)`: the NaN is expected, and dealt with on the spot. */
export function expectsNaN(path: Path): boolean {
  const formula = formulaOf(path);
  const user = parentOf(formula);
  if (user.type === "LogicalExpression") return bare(user.left) === formula.at(-1);
  if (user.type === "UnaryExpression") return user.operator === "!" || user.operator === "~";
  if (user.type === "IfStatement" || user.type === "ConditionalExpression")
    return bare(user.test) === formula.at(-1);
  return isWrap(user) || isCallOf(user, /^(Number\.)?is(NaN|Finite|Integer)$/);
}
