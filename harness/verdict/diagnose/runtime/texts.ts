// Reading numbers from text, cutting the input up, and printing.
import type { Sight } from "../findings.ts";
import { checkParsed } from "./operators.ts";
import { tell } from "./tell.ts";

const SAFE = Number.MAX_SAFE_INTEGER;
const PARSERS: unknown[] = [Number, parseInt, parseFloat];

export function parsed(result: unknown, source: unknown, site: number): unknown {
  if (typeof result !== "number" || (result <= SAFE && result >= -SAFE)) return result;
  if (Number.isNaN(result)) tell(Number.isNaN(source) ? "NaN used" : "NaN born", site, source);
  else if (typeof source === "string" || typeof source === "bigint") checkParsed(result, source, site);
  return result;
}

/** For `map(Number)`, which also passes an index, and that is what `parseInt` takes for a radix. */
export function parser(parse: (text: unknown, index: unknown) => unknown, site: number): unknown {
  if (!PARSERS.includes(parse)) return parse;
  return (text: unknown, index: unknown) => parsed(parse(text, index), text, site);
}

export function splittingAtCrlf(text: unknown, site: number): unknown {
  if (typeof text === "string" && /^[^\r\n]*\n./.test(text)) tell("no CRLF", site);
  return text;
}

export function printed(value: unknown, site: number): unknown {
  if (value === undefined) tell("undefined as text", site);
  return value;
}

/** For code that is suspect by its look alone, once it has run. */
export function reached(value: unknown, sight: Sight, site: number): unknown {
  tell(sight, site);
  return value;
}
