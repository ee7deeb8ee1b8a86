// Habits that work here and on most judges, each reported only for a judge where it can fail.
import type { AnyNode } from "acorn";
import type { Finding } from "../../base/core/account.ts";
import { type Problem } from "../../problem/workspace/problem.ts";
import type { Inspected } from "./inspection.ts";
import { judgeAndNumber } from "../../problem/workspace/resolve.ts";

export function risks({ script, uses, profile, placeOf }: Inspected, problem: Problem): Finding[] {
  const { judge = "boj" } = problem.settings;
  const findings: Finding[] = [];
  function warn(kind: string, node: AnyNode | undefined, message: string): void {
    const place = node && placeOf(node);
    if (place) findings.push({ kind, place, message, isMild: kind === "require-library" });
  }
  const useOf = (name: string): AnyNode | undefined => uses.all.findLast((use) => use.name === name)?.node;

  const devStdin = script.nodes.find((node) => node.type === "Literal" && node.value === "/dev/stdin");
  const instead = "readFileSync(0) works everywhere.";
  if (judge === "codeforces")
    warn("dev-stdin", devStdin, `Codeforces runs on Windows, which has no "/dev/stdin". ${instead}`);
  if (profile.deniesDevStdin?.includes(judgeAndNumber(problem.id, problem.settings)?.id ?? ""))
    warn("dev-stdin", devStdin, `BOJ is reported to deny "/dev/stdin" on this problem. ${instead}`);
  if (judge === "dmoj")
    warn(
      "web-assembly",
      useOf("WebAssembly"),
      "DMOJ caps the address space, so WebAssembly gets no memory there.",
    );

  // esbuild's way to `require` a module, which keeps every export.
  const whole = script.nodes.find(
    (node) =>
      node.type === "CallExpression" &&
      script.textOf(node.callee) === "__toCommonJS" &&
      script.parentOf(node)?.type === "SequenceExpression",
  );
  warn(
    "require-library",
    whole,
    "require brings the whole file into the bundle. With `import`, it holds only what is used.",
  );

  if (profile.function) {
    const message =
      "This leaves a require in the submission. A function needs no input or output library: return the answer.";
    warn(
      "require-left",
      script.nodes.find((node) => uses.isImport(node) && uses.nameOf(node) === "node:fs"),
      message,
    );
  }

  // BOJ is known to keep all output, Windows writes to a pipe at once, and lib/writer.ts flushes at exit.
  const hasWriter = uses.all.some(
    ({ name, node }) => name === "process.on" && /[\\/]lib[\\/]writer\.ts$/.test(placeOf(node)?.file ?? ""),
  );
  const keepsOutput = judge === "boj" || judge === "codeforces" || profile.function || hasWriter;
  if (!keepsOutput && (useOf("console.log") ?? useOf("process.stdout"))) {
    warn(
      "early-exit",
      useOf("process.exit"),
      "process.exit() after console.log cuts an output of over 64 KB short where it is a pipe. Let the program end, or import lib/writer.ts.",
    );
  }
  return findings;
}
