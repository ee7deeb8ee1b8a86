// Stores into arrays, and their methods.
import { isNumeral } from "./operators.ts";
import { hasTold, tell } from "./tell.ts";

const { isProxy, isTypedArray } = (require("node:util") as typeof import("node:util")).types;

type Typed = Int32Array;

/** An object that `fill` put in every place of `rows`. */
const shared = new WeakMap<object, { rows: unknown[]; site: number }>();
let hasShared = false;

/** A one-element array of each type, by which a store is tried out. */
const trials = new Map<unknown, Typed>(
  [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array]
    .concat([BigInt64Array, BigUint64Array] as never[])
    .map((type) => [type.prototype, new type(1) as Typed]),
);

function isPlainArray(value: unknown): value is unknown[] {
  return !isProxy(value) && Array.isArray(value);
}

function checkFit(target: object, value: unknown, site: number): void {
  const trial = trials.get(Object.getPrototypeOf(target));
  if (!trial || typeof value !== typeof trial[0]) return;
  trial[0] = value as number;
  if (trial[0] === value || Number.isNaN(value)) return;
  // Dropping a fraction is what an integer array is often used for.
  const isCut =
    trial instanceof Float32Array
      ? Number.isSafeInteger(value)
      : typeof value === "bigint" || trial[0] !== Math.trunc(value as number);
  if (isCut) tell("store cut", site, trial.constructor.name, value, trial[0]);
}

/** Something is about to be put into `target`. */
export function changing<T>(target: T): T {
  const filling = hasShared ? shared.get(target as object) : undefined;
  if (filling) {
    const { rows, site } = filling;
    shared.delete(target as object);
    if (rows.indexOf(target) !== rows.lastIndexOf(target)) tell("shared row", site, rows.length);
  }
  return target;
}

export function stored<T>(target: unknown, key: unknown, value: T, site: number): T {
  if (hasShared) changing(target);
  if (typeof target === "string") tell("store into text", site, target);
  if (!ArrayBuffer.isView(target)) return value;
  const { length } = target as Typed;
  if (typeof key === "number" && !(key >= 0 && key < length)) tell("store outside", site, key, length);
  else if (typeof value !== "number" || (value & 127) !== value) checkFit(target, value, site);
  return value;
}

/** After `++` or `--`. The value that was stored is `result + step`. */
export function stepped(target: unknown, key: unknown, result: number, step: number, site: number): number {
  if (typeof result !== "number") return result;
  if (Number.isNaN(result)) tell("undefined operand", site);
  else stored(target, key, result + step, site);
  return result;
}

export function filled<T>(result: T, value: unknown, site: number): T {
  // -1 is the usual way to set every bit.
  if (isTypedArray(result) && value !== -1) checkFit(result, value, site);
  else if (typeof value === "object" && value !== null && isPlainArray(result)) {
    shared.set(value, { rows: result, site });
    hasShared = true;
  }
  return result;
}

/** A typed array that was made from `source`. */
export function copied<T>(result: T, source: unknown, site: number): T {
  if (!isTypedArray(result) || !isPlainArray(source)) return result;
  for (let index = 0; index < source.length && !hasTold("store cut", site); index++) {
    const item = source[index];
    const value = typeof item === "string" ? Number(item) : item;
    if (value !== result[index]) checkFit(result, value, site);
  }
  return result;
}

/** After a sort with no comparator. */
export function sorted<T>(result: T, site: number): T {
  if (hasTold("text sort", site) || !isPlainArray(result)) return result;
  const isNumeric = (item: unknown): boolean =>
    typeof item === "number" || typeof item === "bigint" || (typeof item === "string" && isNumeral(item));
  if (!result.every(isNumeric)) return result;
  const at = result.findIndex((item, index) => index > 0 && Number(result[index - 1]) > Number(item));
  if (at > 0) tell("text sort", site, result[at - 1], result[at]);
  return result;
}

export function ordering(result: unknown, site: number): unknown {
  tell("boolean comparator", site, result);
  return result;
}
