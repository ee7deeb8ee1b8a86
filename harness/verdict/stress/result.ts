import type { Recipe } from "../../problem/cases/recipe.ts";
import type { Passed } from "../diagnose/checked-run.ts";
import type { CaseResult } from "../judge/attempt.ts";
import type { ProblemResult } from "../judge/judge.ts";
import type { SearchRecord } from "./record.ts";

export interface Counterexample {
  result: CaseResult;
  input: string;
  /** Absent if nothing could supply it. */
  answer?: string;
  /** Absent for a case of the problem's own. */
  recipe?: Recipe;
}

export interface Pass extends Passed {
  recipe?: Recipe;
}

export interface Shrunk extends Counterexample {
  minimal: boolean;
  /** The input that failed first, of which this is a smaller form or a stand-in. */
  first?: string;
}

export interface SearchResult {
  judged: ProblemResult;
  record: SearchRecord;
  passes: Pass[];
  /** The shortest that was found. */
  failure?: Shrunk;
}
