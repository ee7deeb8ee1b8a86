// What the catalogue in use cannot do for a BOJ problem, in one line.
import { catalogInUse, isGone } from "../catalog/in-use.ts";
import { compilerAdvice } from "../catalog/programs.ts";
import { lacksChecker } from "../check/choose-check.ts";
import { bojNumber, type Problem } from "../workspace/problem.ts";
import { oracleSource } from "./oracle.ts";

/** Nothing if it has all that is needed, or the user has a brute force or reference in its place. */
export function catalogGap(problem: Problem): string | undefined {
  const [number, inUse] = [bojNumber(problem), catalogInUse()];
  if (!number || !inUse || oracleSource(problem, "brute") || oracleSource(problem, "reference"))
    return undefined;
  const { catalog } = problem;
  const ownWay = "The verb `cases` drafts inputs, and a brute.ts answers them.";
  if (isGone(inUse))
    return `The catalogue is no longer in ${inUse.folder}. Name it again with the verb \`catalog\`.`;
  if (!catalog) return `The catalogue has no problem ${number}. ${ownWay}`;
  if (lacksChecker(problem))
    return `${number} has several right answers, and the catalogue has no checker. Set "tolerance" or write checker.ts.`;
  if (catalog.references.length === 0) return `The catalogue has no reference for ${number}. ${ownWay}`;
  const advice = catalog.references.some((name) => name.endsWith(".cpp")) ? compilerAdvice() : undefined;
  return (
    advice ?? `The catalogue's ${catalog.references[0]} is in a language that cannot be run here. ${ownWay}`
  );
}
