// What each format's reader makes of a folder or zip. Reading changes nothing; import.ts does the storing.
import type { Settings } from "../../../base/core/settings.ts";

export interface Skipped {
  name: string;
  reason: string;
}

/** File names are those of the set. */
export interface Test {
  name: string;
  input: string;
  /** An interactive problem may have none. */
  answers: string[];
}

export type Role = "checker" | "interactor";

export interface Helper {
  role: Role;
  source: string;
  /** What problem.json is to say of it. */
  call: NonNullable<Settings[Role]>;
}

export interface Package {
  /** Such as "a Kattis package"; absent for tests alone. */
  format?: string;
  settings: Settings;
  tests: Test[];
  skipped: Skipped[];
  helper?: Helper;
  /** Rules that we cannot follow and that could turn a failure into AC. One with a role lapses if the user has that program. */
  obstacles: { reason: string; role?: Role }[];
  /** Whatever else was not honoured. */
  warnings: string[];
}

export function emptyPackage(format?: string): Package {
  return { format, settings: {}, tests: [], skipped: [], obstacles: [], warnings: [] };
}
