import { mkdirSync } from "node:fs";
import type { ExitCode } from "../../core/verdict.ts";
import { labelled, paint } from "../../report/style.ts";
import { watchChanges } from "../../workspace/changes.ts";
import { findProblem, loadProblem } from "../../workspace/problem.ts";
import { openWorkspace, solutionOptions, type SolutionFlags } from "../call.ts";
import { describeError } from "../errors.ts";
import { onFirstInterrupt } from "../interrupt.ts";
import { judgeOnScreen } from "../judge-on-screen.ts";
import { outputScreen } from "../terminal.ts";

const CLEAR_SCREEN = "\x1b[H\x1b[2J";

export async function main(typed: string, flags: SolutionFlags): Promise<ExitCode> {
  const workspace = openWorkspace(flags);
  const { id, folder, fixturesFolder } = findProblem(workspace, typed);
  const options = solutionOptions(flags);
  const screen = outputScreen();
  let lastFailure: string | undefined;
  let current = new AbortController();
  let queue = Promise.resolve();

  async function judgeOnce(signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    if (screen.colour) process.stdout.write(CLEAR_SCREEN);
    try {
      const result = await judgeOnScreen(loadProblem(workspace, id), {
        ...options,
        signal,
        first: lastFailure,
        onInputs: (paths) => changes.follow(paths),
      });
      if (result.message === undefined)
        lastFailure = result.cases.find(({ verdict }) => verdict !== "AC")?.name;
    } catch (error) {
      if (signal.aborted) return screen.print(paint(screen, "dim", "Changed; starting again."));
      screen.print(labelled(screen, "error", describeError(error)));
    }
    screen.print(
      paint(
        screen,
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
