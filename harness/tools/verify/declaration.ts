// A program in wrong/ or variants/ says in a comment how it must fail: "verdict: TLE on sorted, reversed".
import { readSource } from "../../base/files/source.ts";
import { Fault } from "../../base/core/fault.ts";
import { VERDICTS, type Verdict } from "../../base/core/verdict.ts";
import { shown } from "../../base/files/paths.ts";

export interface Declaration {
  verdict: Verdict;
  /** The cases that must each get it. If there are none, the problem as a whole must. */
  cases: string[];
}

export function declarationOf(path: string): Declaration | undefined {
  const line = /^\s*(?:\/\/|#)\s*verdict:(.*)$/im.exec(readSource(path).text)?.[1].trim();
  if (line === undefined) return undefined;
  const [, word = "", names = ""] = /^(\w+)(?:\s+on\s+(.+))?$/i.exec(line) ?? [];
  const verdict = VERDICTS.find((each) => each === word.toUpperCase() && each !== "AC" && each !== "JE");
  if (!verdict)
    throw new Fault(
      `${shown(path)}: cannot read "verdict: ${line}". Write it like "verdict: WA" or "verdict: TLE on sorted, reversed".`,
    );
  return {
    verdict,
    cases: names
      .split(",")
      .map((name) => name.trim())
      .filter(Boolean),
  };
}
