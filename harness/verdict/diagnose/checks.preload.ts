// What a checked program calls. checks.ts writes the calls.
import * as arrays from "./runtime/arrays.ts";
import { BITS } from "./runtime/bits.ts";
import { OPERATORS, looked, operand, sentinel } from "./runtime/operators.ts";
import * as texts from "./runtime/texts.ts";
import { RUNTIME } from "./sighting.ts";

/** Values that the rewritten code needs twice but may evaluate only once. It reads them back straight away. */
const held: { object: unknown; key: unknown; value: unknown } = { object: null, key: null, value: null };

const runtime = {
  ...OPERATORS,
  ...BITS,
  ...arrays,
  ...texts,
  looked,
  operand,
  sentinel,
  held,
  hold(object: unknown, key: unknown): unknown {
    held.key = key;
    return (held.object = object);
  },
  keep: (value: unknown): unknown => (held.value = value),
};

export type CheckName = Exclude<keyof typeof runtime, "held">;

// A copy has fast properties, and a constant global lets V8 inline through it.
Object.defineProperty(globalThis, RUNTIME, { value: Object.freeze({ ...runtime }) });
