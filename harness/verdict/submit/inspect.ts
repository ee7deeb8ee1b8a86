// What would go wrong with a submission on the judge, even on a path that no case reaches.
import { ecmaVersionOf } from "../../running/compile/node-versions.ts";
import { Script } from "../../running/compile/script.ts";
import { messageOf, type Account, type Finding } from "../../base/core/fault.ts";
import { sourceSize, type Profile } from "../../base/core/profiles.ts";
import { profileOf } from "../../base/core/settings.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { missingBuiltIns, type Inspection } from "./built-ins.ts";
import { TracedScript } from "./origins.ts";
import type { Submission } from "./submission.ts";
import { Uses } from "./uses.ts";
import { say } from "../../base/core/language.ts";
import type { AnyNode } from "acorn";
import { judgeAndNumber } from "../../problem/workspace/resolve.ts";

function newSyntax(submission: Submission, { name, nodeVersion }: Profile): Account[] {
  try {
    new Script(submission, ecmaVersionOf(nodeVersion));
    return [];
  } catch (error) {
    const { line, column } = (error as { loc: { line: number; column: number } }).loc;
    const reason = messageOf(error).replace(/ \(\d+:\d+\)$/, "");
    const message = say.missingSyntax`${name}'s Node ${nodeVersion} lacks this syntax: ${reason}.`;
    return [{ message, place: submission.toSource(line, column + 1) }];
  }
}

function excessSize({ code }: Submission, profile: Profile): Account[] {
  const { size, unit } = profile.sourceLimit;
  const actual = sourceSize(code, profile);
  const message = say.sourceTooLong`The bundle has ${actual} ${unit}s, over ${profile.name}'s source limit of ${size}.`;
  return actual > size ? [{ message }] : [];
}

/** Habits that work here and on most judges, each reported only for a judge where it can fail. */
function risks(uses: Uses, problem: Problem): Finding[] {
  const [{ script }, profile] = [uses, profileOf(problem.settings)];
  const { judge = "boj" } = problem.settings;
  const findings: Finding[] = [];
  function warn(kind: string, node: AnyNode | undefined, message: string): void {
    const place = node && script.placeOf(node);
    if (place) findings.push({ kind, place, message });
  }
  const useOf = (name: string): AnyNode | undefined => uses.all.findLast((use) => use.name === name)?.node;

  const devStdin = script.nodes.find((node) => node.type === "Literal" && node.value === "/dev/stdin");
  const instead = say.useFdZero`readFileSync(0) works everywhere.`;
  const noDevStdin = say.noDevStdin`Codeforces runs on Windows, which has no "/dev/stdin". ${instead}`;
  const denied = say.deniedDevStdin`BOJ is reported to deny "/dev/stdin" on this problem. ${instead}`;
  const noMemory = "DMOJ caps the address space, so WebAssembly gets no memory there.";
  if (judge === "codeforces") warn("dev-stdin", devStdin, noDevStdin);
  if (profile.deniesDevStdin?.includes(judgeAndNumber(problem.id, problem.settings)?.id ?? ""))
    warn("dev-stdin", devStdin, denied);
  if (judge === "dmoj") warn("web-assembly", useOf("WebAssembly"), noMemory);

  const fs = script.nodes.find((node) => uses.isImport(node) && uses.nameOf(node) === "node:fs");
  if (profile.function)
    warn(
      "require-left",
      fs,
      say.requireInFunction`This leaves a require in the submission. A function needs none: return the answer.`,
    );

  // BOJ is known to keep all output, Windows writes to a pipe at once, and lib/writer.ts flushes at exit.
  const hasWriter = uses.all.some(
    ({ name, node }) =>
      name === "process.on" && /[\\/]lib[\\/]writer\.ts$/.test(script.placeOf(node)?.file ?? ""),
  );
  const keepsOutput = judge === "boj" || judge === "codeforces" || profile.function || hasWriter;
  if (!keepsOutput && (useOf("console.log") ?? useOf("process.stdout"))) {
    warn(
      "early-exit",
      useOf("process.exit"),
      say.exitCutsOutput`process.exit() after console.log cuts an output of over 64 KB short where it is a pipe. Let the program end by itself.`,
    );
  }
  return findings;
}

function onceALine<Item extends Account>(items: Item[]): Item[] {
  const keyOf = ({ place, message }: Item): string => JSON.stringify([place?.file, place?.line, message]);
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

export function inspect(problem: Problem, submission: Submission): Inspection {
  const profile = profileOf(problem.settings);
  const uses = new Uses(new TracedScript(submission));
  const { objections, findings } = missingBuiltIns(uses, profile);
  objections.push(...newSyntax(submission, profile), ...excessSize(submission, profile));
  return { objections: onceALine(objections), findings: onceALine([...findings, ...risks(uses, problem)]) };
}
