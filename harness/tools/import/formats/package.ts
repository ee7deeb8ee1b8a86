// What each format's reader makes of a folder or zip. Reading changes nothing; import.ts does the storing.
import type { Settings } from "../../../base/core/settings.ts";

export interface Skipped {
  name: string;
  reason: string;
}

/** File names are those of the set. */
export interface Test {
  name: string;
  /** Absent if the problem has no input, or if `command` makes it. */
  input?: string;
  command?: { generator: string; args: string[] };
  /** With none, the reference supplies the answer. */
  answers: string[];
}

/** A problem has at most one of each, in a file of this name. */
export type Role = "checker" | "interactor" | "reference" | "validator";

export interface Helper {
  role: Role | "generator";
  source: string;
  /** Where it goes, from the problem's folder. */
  file: string;
  /** How a checker or interactor is called. */
  call?: Omit<NonNullable<Settings["checker"]>, "file">;
}

export interface Package {
  /** Such as "a Kattis package"; absent for tests alone. */
  format?: string;
  settings: Settings;
  tests: Test[];
  skipped: Skipped[];
  helpers: Helper[];
  /** Its testlib.h is the usual one, and so can serve the whole workspace. */
  sharesTestlib?: boolean;
  /** Fills in a program's text. */
  expand?: (text: string) => string;
  /** Rules that we cannot follow and that could turn a failure into AC. One with a role lapses if the user has that program. */
  obstacles: { reason: string; role?: Role }[];
  /** Whatever else was not honoured. */
  warnings: string[];
}

export function emptyPackage(format?: string): Package {
  return { format, settings: {}, tests: [], skipped: [], helpers: [], obstacles: [], warnings: [] };
}
