// The parts of a search's report that name commands, for `bundle` and `stress` alike.
import { shown } from "../../base/files/paths.ts";
import type { NextSteps } from "../report/search-view.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { problemCommand, type SolutionFlags } from "./call.ts";

export function nextSteps(problem: Problem, name: string, flags: SolutionFlags): NextSteps {
  const solution = flags.solution ?? (problem.outside ? undefined : problem.solution);
  const program = solution === undefined ? [] : ["--solution", shown(solution)];
  return {
    replay: problemCommand("judge", problem, ["--case", name, ...program], flags),
    drop: problemCommand("cases", problem, ["--drop", name], flags),
  };
}
