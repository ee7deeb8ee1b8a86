// How a script's function is called, by the driver and the simulator alike, and what the driver leaves behind.
export const CALL_FILE = ".call";
export const RESULT_FILE = ".result";
/** Of a result or an answer. */
export const DEEPEST = 1000;

/** The way down to a part of a value. */
export type Keys = (string | number)[];

/** A part of a result that is not JSON. `type` is its built-in tag, a number's spelling, or "Cycle". */
export interface Oddity {
  path: Keys;
  type: string;
}

/** How far the call got. `startUpMs` is the CPU time used before the script's first line. */
export type CallReport =
  | { stage: "bad input"; line: number; text: string }
  | { stage: "started" | "no function"; startUpMs: number }
  | { stage: "returned"; startUpMs: number; oddity?: Oddity };

export type Callee = (...args: unknown[]) => unknown;

/** A last line for the script, which makes it return `{ found }`. */
export function handOver(name: string): string {
  return `\n;return { found: typeof ${name} === "function" ? ${name} : undefined };`;
}

function oddityIn(value: unknown, depth: number): Oddity | undefined {
  if (value === null || typeof value === "string" || typeof value === "boolean") return undefined;
  if (typeof value === "number") return Number.isFinite(value) ? undefined : { path: [], type: `${value}` };
  const type = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (type !== "Array" && type !== "Object") return { path: [], type };
  if (depth > DEEPEST) return { path: [], type: "Cycle" };
  const parts = value as Record<string | number, unknown>;
  if (typeof parts.toJSON === "function") return { path: [], type: "Object with a toJSON method" };
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(parts)) {
    const oddity = oddityIn(parts[key], depth + 1);
    if (oddity) return oddity.type === "Cycle" ? oddity : { ...oddity, path: [key, ...oddity.path] };
  }
  return undefined;
}

/** The first part of `result` that JSON would drop or change. */
export function oddityOf(result: unknown): Oddity | undefined {
  // What the script has taught every array or object must not change how the result is written.
  for (const { prototype } of [Array, Object]) Reflect.deleteProperty(prototype, "toJSON");
  return oddityIn(result, 0);
}
