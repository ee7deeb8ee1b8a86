// What one layer knows of a problem. The layers are the workspace, the built-in catalogue and testcase.ac's.
import type { Entry } from "../../base/api/problem.ts";
import type { Account } from "../../base/core/fault.ts";
import { say } from "../../base/core/language.ts";
import type { Settings } from "../../base/core/settings.ts";
import type { BuildPlace } from "../../running/compile/cache.ts";
import type { UserModule } from "../../running/compile/user-module.ts";

/** A file that serves a problem. */
export interface Part {
  source: string;
  /** What reports call it. */
  label: string;
  place: BuildPlace;
  /** It is a catalogue's: the user cannot mend it, it never changes, and a line of it would spoil the problem. */
  isForeign?: boolean;
  /** Where it is no program but a built-in entry, whose functions are called. */
  entry?: UserModule<Entry>;
}

/** Why something could not be checked, and the verb that supplies it, whose command ends the text. */
export interface Gap {
  text: string;
  verb?: "cases" | "stress" | "catalog";
}

/** For where no command line can be spelled out. */
export function gapText({ text, verb }: Gap): string {
  return verb === undefined ? text : say.withVerb`${text}, with the verb \`${verb}\`.`;
}

export interface Parts {
  /** What describes the inputs where cases.ts does not. */
  description?: Part;
  checker?: Part;
  validators: Part[];
  generators: Part[];
  brute?: Part;
  /** In order of preference. */
  references: Part[];
  /** Stored inputs that have no answer. */
  inputs: Part[];
}

/** What a layer gives besides its parts. A problem keeps as much of it as the user's own files leave in force. */
export interface Supplied {
  label: string;
  settings: Settings;
  samples: { name: string; inputs: string[]; answers: string[] }[];
  takesNoInput?: boolean;
  /** Several answers are right and no checker can run, so its references' answers would refuse the others. */
  lacksChecker?: boolean;
  /** Why nothing supplies answers. */
  gap?: Gap;
  /** What else it cannot supply here. */
  notes: string[];
}

export type Layer = Parts & Supplied;

const NO_PARTS: Parts = { validators: [], generators: [], references: [], inputs: [] };
export const NO_LAYER: Layer = { ...NO_PARTS, label: "", settings: {}, samples: [], notes: [] };

/** A part's failure, which `what` completes. Only of the user's own is the `detail` told. */
export function failureOf({ label, isForeign }: Part, what: string, detail: Account): Account {
  if (!isForeign) return detail;
  const message = say.catalogFault`${label[0].toUpperCase()}${label.slice(1)} ${what}. That is the catalogue's fault, not your solution's.`;
  return { message, isForeign };
}
