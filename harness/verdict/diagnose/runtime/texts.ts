// Reading numbers from text, cutting the input up, and printing.
import type { Sight } from "../findings.ts";
import { checkParsed } from "./operators.ts";
import { tell, tellAgain } from "./tell.ts";

const SAFE = Number.MAX_SAFE_INTEGER;
const MOST_TIES = 200;
const PARSERS: unknown[] = [Number, parseInt, parseFloat];

let ties = 0;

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

/** After `toFixed`. A tie such as 1.005 is stored as a little less, and so goes down. */
export function rounded(result: unknown, value: unknown, site: number): unknown {
  if (typeof value !== "number" || typeof result !== "string" || ties === MOST_TIES) return result;
  const meant = String(Number(value.toPrecision(15)));
  if (meant === (result.includes(".") ? `${result}5` : `${result}.5`)) {
    ties++;
    tellAgain("tie", site, Number(meant), result);
  }
  return result;
}

export function trimming(text: unknown, site: number): unknown {
  if (typeof text === "string" && text[0] === " ") tell("indent trimmed", site, text);
  return text;
}

export function splittingAtCrlf(text: unknown, site: number): unknown {
  if (typeof text === "string" && /^[^\r\n]*\n./.test(text)) tell("no CRLF", site);
  return text;
}

export function defined(value: unknown, sight: Sight, site: number): unknown {
  if (value === undefined) tell(sight, site);
  return value;
}

/** For code that is suspect by its look alone, once it has run. */
export function reached(value: unknown, sight: Sight, site: number): unknown {
  tell(sight, site);
  return value;
}
