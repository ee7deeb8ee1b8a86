import { mkdirSync } from "node:fs";
import type { Command } from "commander";
import type { ExitCode } from "../../core/verdict.ts";
import { labelledAccount } from "../../report/account.ts";
import { paint } from "../../report/style.ts";
import { watchChanges } from "../../workspace/changes.ts";
import { loadProblem } from "../../workspace/problem.ts";
import { chooseProblem, openWorkspace, solutionOptions, type SolutionFlags } from "../call.ts";
import { ID, NODE, SOLUTION } from "../flags.ts";
import { describeError } from "../errors.ts";
import { onFirstInterrupt } from "../interrupt.ts";
import { judgeOnScreen } from "../judge-on-screen.ts";
import { outputScreen } from "../terminal.ts";

export function declare(command: Command): void {
  command
    .description("judge again on each save")
    .argument(...ID)
    .option(...SOLUTION)
    .option(...NODE);
}

export async function main(typed: string, flags: SolutionFlags): Promise<ExitCode> {
  const workspace = openWorkspace(flags);
  const { id, folder, fixturesFolder } = chooseProblem(typed, flags);
  const options = solutionOptions(flags);
  const screen = outputScreen();
  let lastFailure: string | undefined;
  let current = new AbortController();
  let queue = Promise.resolve();

  async function judgeOnce(signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    screen.clear();
    try {
      const result = await judgeOnScreen(
        loadProblem({ ...workspace, onInputs: (paths) => changes.follow(paths) }, id),
        {
          ...options,
          signal,
          first: lastFailure,
        },
      );
      if (!result.obstacle) lastFailure = result.cases.find(({ verdict }) => verdict !== "AC")?.name;
    } catch (error) {
      if (signal.aborted) return screen.print(paint("dim", "Changed; starting again."));
      screen.print(labelledAccount("error", describeError(error)));
    }
    screen.print(
      paint(
        "dim",
        `Watching for changes (last run ${new Date().toTimeString().slice(0, 8)}). Ctrl-C stops.\n`,
      ),
    );
  }

  function restart(): void {
    current.abort();
    const { signal } = (current = new AbortController());
    queue = queue.then(() => judgeOnce(signal));
  }

  mkdirSync(workspace.fixturesFolder, { recursive: true });
  const changes = await watchChanges([folder, fixturesFolder], () => setImmediate(restart));
  if (options.solution) changes.follow([options.solution]);
  restart();
  await new Promise<void>(onFirstInterrupt);
  return process.exit(0);
}
