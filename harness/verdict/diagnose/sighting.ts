// What the checked program tells the harness: a line of JSON for each thing seen, written at once, so that a
// crash or a kill loses nothing. Whether it deserves a finding is decided outside, in findings.ts.

/** The global through which the rewritten code reaches its runtime. */
export const RUNTIME = "$tsjudge";
/** These two are in the working folder of the program. */
export const SIGHTINGS_FILE = ".sightings";
export const PROFILE_FILE = ".profile";

export type Sight =
  | "inexact"
  | "inexact parse"
  | "bits cut"
  | "sign bit"
  | "store cut"
  | "store outside"
  | "store into text"
  | "inherited key"
  | "undefined operand"
  | "undefined compared"
  | "undefined as text"
  | "missing property"
  | "NaN born"
  | "NaN used"
  | "text order"
  | "text sort"
  | "boolean comparator"
  | "shared row"
  | "slow shift"
  | "tie"
  | "indent trimmed"
  | "no CRLF"
  | "split at spaces"
  | "stray space"
  | "data listener"
  | "debug print"
  | "growth";

export interface Sighting {
  sight: Sight;
  /** An index into the sites of the rewriting. */
  site: number;
  values: string[];
}
