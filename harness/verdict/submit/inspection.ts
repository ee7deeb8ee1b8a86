// What the checks of a submission are given, and what they give back.
import type { AnyNode } from "acorn";
import type { Account, Finding, Place } from "../../base/core/account.ts";
import type { Profile } from "../../base/core/profiles.ts";
import type { TracedScript } from "./origins.ts";
import type { Uses } from "./uses.ts";

export interface Inspected {
  script: TracedScript;
  uses: Uses;
  profile: Profile;
  /** The sources that the type checker reads. */
  files: string[];
  /** Nothing for a helper of the bundler's own. */
  placeOf: (node: AnyNode) => Place | undefined;
}

export interface Inspection {
  /** Reasons why the submission would fail on the judge. */
  objections: Account[];
  findings: Finding[];
}
