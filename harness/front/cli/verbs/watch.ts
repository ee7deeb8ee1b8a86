import { join } from "node:path";
import { once } from "node:events";
import type { Command } from "commander";
import { accountOf } from "../../../base/core/fault.ts";
import type { ExitCode } from "../../../base/core/verdict.ts";
import { labelledAccount } from "../../report/account.ts";
import { paint } from "../../report/style.ts";
import { watchSaves } from "../../watch/changes.ts";
import { keyHelp, keyFor, type KeyName } from "../../watch/keys.ts";
import { Session, type Action } from "../../watch/session.ts";
import { solutionOptions, type SolutionFlags } from "../call.ts";
import { ID, NODE, SOLUTION, wholeNumber, COMPANION_PORT } from "../flags.ts";
import { lastEditedReason, openWorkspace, pickProblem, problemAtHand } from "../choose.ts";
import { caseOnScreen, judgeOnScreen } from "./judge.ts";
import { describeError } from "../errors.ts";
import { onFirstInterrupt, isInteractive, outputScreen } from "../terminal.ts";
import { readKeys, type Keyboard } from "../keyboard.ts";
import type { Choice, Problem } from "../../../problem/workspace/problem.ts";
import { packageFile } from "../../../base/files/paths.ts";
import { solutionsIn } from "../../../problem/workspace/solution.ts";
import { isFile } from "../../../base/files/disk.ts";
import { hashOfFile } from "../../../base/files/hash.ts";
import { say } from "../../../base/core/language.ts";

function answerKeys(session: Session, options: SolutionFlags, quit: () => void): Keyboard {
  const bundling = (how: { quick?: boolean; copy?: boolean }): Action => ({
    ifCancelled: say.bundleCancelled`The bundle was cancelled, so nothing was copied.`,
    run: async (problem, signal) =>
      (await import("./bundle.ts")).bundleOnScreen(problem, { ...options, ...how }, signal),
  });
  const asking = (ask: (problem: Problem) => Promise<unknown>): Action => ({
    asks: true,
    run: (problem) => keyboard.lend(() => ask(problem)),
  });
  const actions: Record<Exclude<KeyName, "rerun" | "quit">, Action> = {
    bundle: bundling({}),
    quick: bundling({ quick: true }),
    copy: bundling({ quick: true, copy: true }),
    stress: {
      async run(problem, signal) {
        const { stressOnScreen } = await import("./stress.ts");
        // A failing input with no answer is kept in the cache, which is not watched.
        if ((await stressOnScreen(problem, { ...options, signal })) === 1) session.judgeAfterwards();
      },
    },
    add: asking(async (problem) => (await import("./add.ts")).addOnScreen(problem)),
    cases: asking(async (problem) => (await import("./cases.ts")).casesOnScreen(problem)),
    drop: asking(async (problem) => {
      await (await import("./cases.ts")).dropOnScreen(problem);
      session.judgeAfterwards();
    }),
    failure: {
      run: async (problem, signal) =>
        session.failedCase === undefined
          ? outputScreen().print(say.noFailureYet`No case has failed so far.`)
          : caseOnScreen(problem, session.failedCase, { ...options, signal }),
    },
  };
  const keyboard = readKeys((typed) => {
    const key = keyFor(typed);
    if (key === "quit") quit();
    else if (key === "rerun") session.judge();
    else if (key) session.act(actions[key]);
  });
  return keyboard;
}

/** A solution that came with tsjudge is not what the user is working on, though `init` wrote it last. */
function unlessShipped(choice: (Choice & { reason: string }) | undefined): Choice | undefined {
  if (choice?.reason !== lastEditedReason()) return choice;
  const shipped = packageFile("problems", choice.id, "solution.ts");
  const own = solutionsIn(join(choice.workspace.problemsFolder, choice.id)).at(0);
  return own && isFile(shipped) && hashOfFile(own) === hashOfFile(shipped) ? undefined : choice;
}

export function declare(command: Command): void {
  command
    .description("judge again on each save, with keys for the rest of a contest")
    .argument(ID[0], "a problem's id, folder or file (default: whichever was last saved or received)")
    .option(...SOLUTION)
    .option(...NODE)
    .option(
      "--port <n>",
      `receive problems from the browser on this port (default: ${COMPANION_PORT}, if no problem is named)`,
      wholeNumber(0, 65_535),
    );
}

export async function main(
  typed: string | undefined,
  flags: SolutionFlags & { port?: number },
): Promise<ExitCode> {
  const options = solutionOptions(flags);
  const follows = typed === undefined && options.solution === undefined;
  const first = follows ? unlessShipped(problemAtHand(flags)) : pickProblem(typed, flags);
  const workspace = first?.workspace ?? openWorkspace(flags);
  const screen = outputScreen();
  const ending = new AbortController();
  const ended = once(ending.signal, "abort");
  const quit = (): void => ending.abort();
  let reception = "";
  let preparing = new AbortController();

  const session = new Session({
    screen,
    async judge(problem, judging) {
      // It would slow a run that is being timed. What it has finished is kept.
      preparing.abort();
      await judgeOnScreen(problem, { ...options, ...judging });
      preparing = new AbortController();
      if (problem.parts.references.some(({ isForeign, entry }) => isForeign && !entry))
        void (await import("../../../problem/cases/generators.ts")).prepare(problem, preparing.signal);
    },
    showError: (error) => screen.print(labelledAccount("error", describeError(error))),
    idleText(hasProblem) {
      const watching = follows
        ? say.watchingAll`Watching every problem for changes.`
        : say.watchingOne`Watching ${first!.id} for changes.`;
      const status = [
        hasProblem
          ? ""
          : say.waitingForProblem`There is no problem yet: save one, or start one with the verb \`new\`.`,
        watching,
        reception,
        keyboard ? "" : say.ctrlCStops`Ctrl-C stops.`,
      ];
      return `${paint("dim", status.filter(Boolean).join(" "))}\n${keyboard ? keyHelp() : ""}`;
    },
  });
  const keyboard = isInteractive() ? answerKeys(session, options, quit) : undefined;
  const saves = follows ? watchSaves(workspace, (id) => session.turnTo({ workspace, id })) : undefined;
  function onRequest(text: string, received?: { id: string; isFirst: boolean }): void {
    if (received) saves?.disregard(received.id);
    // A contest starts at its first problem, not at the last to arrive.
    if (saves && received?.isFirst) session.turnTo({ workspace, id: received.id });
    session.say(text);
  }
  onFirstInterrupt(quit);
  // The reader has left, as `head` does.
  process.stdout.on("error", quit);
  try {
    if (follows || flags.port !== undefined) {
      const { receiveProblems } = await import("./listen.ts");
      const wanted = flags.port ?? COMPANION_PORT;
      // A port that cannot be had is no reason to stop watching.
      reception = await receiveProblems(workspace, wanted, onRequest, ending.signal).then(
        (port) => say.listening`Listening on localhost:${port} for Competitive Companion.`,
        (error: unknown) => say.notListening`Not receiving problems. ${accountOf(error).message}`,
      );
    }
    if (first) session.turnTo(first);
    session.rest();
    await ended;
  } finally {
    quit();
    preparing.abort();
    keyboard?.close();
    await Promise.all([saves?.close(), session.close()]);
  }
  return 0;
}
