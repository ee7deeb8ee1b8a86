// Habits that work here and on most judges, each reported only for a judge where it can fail.
import type { AnyNode } from "acorn";
import type { Finding } from "../../base/core/account.ts";
import { profileOf } from "../../base/core/settings.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { judgeAndNumber } from "../../problem/workspace/resolve.ts";
import type { Uses } from "./uses.ts";
import { say } from "../../base/core/language.ts";

export function risks(uses: Uses, problem: Problem): Finding[] {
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
  if (judge === "codeforces")
    warn(
      "dev-stdin",
      devStdin,
      say.noDevStdin`Codeforces runs on Windows, which has no "/dev/stdin". ${instead}`,
    );
  if (profile.deniesDevStdin?.includes(judgeAndNumber(problem.id, problem.settings)?.id ?? ""))
    warn(
      "dev-stdin",
      devStdin,
      say.deniedDevStdin`BOJ is reported to deny "/dev/stdin" on this problem. ${instead}`,
    );
  if (judge === "dmoj")
    warn(
      "web-assembly",
      useOf("WebAssembly"),
      "DMOJ caps the address space, so WebAssembly gets no memory there.",
    );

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
