// The pieces of TypeScript that a draft is written from, laid out as a person and Prettier would.
import { combined, isBig, isSame, pairsOf, type Formula, type Range } from "./formula.ts";

const RESERVED =
  `arguments await break case catch class const continue debugger default delete do else enum eval export extends
  false finally for function if implements import in instanceof interface let new null package private protected
  public return static super switch this throw true try typeof undefined var void while with yield
  BigInt Infinity Math NaN Number _ io`.split(/\s+/);

/** Hands out variable names: the wanted one if it is free. */
export function namer(reserved: string[] = RESERVED): (wanted: string) => string {
  const taken = new Set(reserved);
  return (text) => {
    const wanted = text.replace(/\P{ID_Continue}/gu, "_");
    let name = wanted;
    for (let copy = 2; taken.has(name); copy++) name = `${wanted}${/\d$/.test(wanted) ? "_" : ""}${copy}`;
    taken.add(name);
    return name;
  };
}

function numberCode(value: bigint, big = false): string {
  if (value < 0n)
    return big && /\*\*/.test(numberCode(-value, true))
      ? `-(${numberCode(-value, true)})`
      : `-${numberCode(-value, big)}`;
  const [, lead, zeros] = /^([1-9])(0{7,})$/.exec(String(value)) ?? [];
  if (zeros && !big) return `${lead}e${zeros.length}`;
  if (zeros) return `${lead === "1" ? "" : `${lead}n * `}10n ** ${zeros.length}n`;
  const digits = value < 10_000n ? String(value) : String(value).replace(/\B(?=(\d{3})+$)/g, "_");
  return big ? `${digits}n` : digits;
}

const PRECEDENCE = { "+": 1, "-": 1, "*": 2, "/": 2, "^": 3 };
const TIGHTEST = 4;

/** Writes formulas as expressions, in BigInt only where they need it. */
export class FormulaWriter {
  private readonly ranges: readonly Range[];
  private readonly nameOf: (range: number) => string;

  constructor(ranges: readonly Range[], nameOf: (range: number) => string) {
    this.ranges = ranges;
    this.nameOf = nameOf;
  }

  /** A number, or a BigInt if the formula can pass 2^53. */
  code(formula: Formula): string {
    const alone = typeof formula === "object" && "range" in formula;
    return alone ? this.nameOf(formula.range) : this.write(formula, isBig(formula, this.ranges), 0);
  }

  /** Always a number. */
  number(formula: Formula): string {
    return this.write(formula, false, 0);
  }

  private write(formula: Formula, big: boolean, outer: number): string {
    const grouped = (text: string, precedence: number): string => (precedence < outer ? `(${text})` : text);
    if (typeof formula === "bigint") {
      const text = numberCode(formula, big);
      return grouped(text, /[-*]/.test(text) ? PRECEDENCE["+"] : TIGHTEST);
    }
    if ("range" in formula) {
      const name = this.nameOf(formula.range);
      return big === isBig(formula, this.ranges) ? name : `${big ? "BigInt" : "Number"}(${name})`;
    }
    const { operator, left, right } = formula;
    if (operator === "min" || operator === "max") {
      const [a, b] = [left, right].map((side) => this.write(side, big, 0));
      if (big) return grouped(`${a} ${operator === "min" ? "<" : ">"} ${b} ? ${a} : ${b}`, -1);
      const nested = typeof left === "object" && "operator" in left && left.operator === operator;
      return nested ? `${a.slice(0, -1)}, ${b})` : `Math.${operator}(${a}, ${b})`;
    }
    if (operator === "-" && left === 0n)
      return grouped(`-${this.write(right, big, TIGHTEST)}`, PRECEDENCE["+"]);
    const precedence = PRECEDENCE[operator];
    const first = this.write(left, big, operator === "/" || operator === "^" ? precedence + 1 : precedence);
    const text = `${first} ${operator === "^" ? "**" : operator} ${this.write(right, big, precedence + 1)}`;
    return operator === "/" && !big && !isWhole(formula) ? `Math.floor(${text})` : grouped(text, precedence);
  }
}

/** Whether a quotient is a count of pairs, which needs no rounding. */
function isWhole(quotient: Formula & { left: Formula }): boolean {
  const { left: product } = quotient;
  if (typeof product !== "object" || !("left" in product)) return false;
  const n = product.left;
  return (
    isSame(quotient, pairsOf(n)) ||
    isSame(quotient, combined(combined(n, "*", combined(n, "+", 1n)), "/", 2n))
  );
}

export function indented(code: string): string {
  return code.replace(/^(?=.)/gm, "  ");
}
