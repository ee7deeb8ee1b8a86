// What the checked program tells the harness: a line of JSON for each thing seen, written at once, so that a
// crash or a kill loses nothing. It holds no words. Those, and whether it deserves any, are in findings.ts.
import type { Sight } from "./findings.ts";

/** The global through which the rewritten code reaches its runtime. */
export const RUNTIME = "$tsjudge";
/** These two are in the working folder of the program. */
export const SIGHTINGS_FILE = ".sightings";
export const PROFILE_FILE = ".profile";

export interface Sighting {
  sight: Sight;
  /** An index into the sites of the rewriting. */
  site: number;
  values: string[];
}
