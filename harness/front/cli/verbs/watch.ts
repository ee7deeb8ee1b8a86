import { join } from "node:path";
import { once } from "node:events";
import type { Command } from "commander";
import { accountOf } from "../../../base/core/fault.ts";
import type { ExitCode } from "../../../base/core/verdict.ts";
import { labelledAccount } from "../../report/account.ts";
import { labelled, paint } from "../../report/style.ts";
import { watchSaves, type Saves } from "../../watch/changes.ts";
import { keyHelp, keyFor, type KeyName } from "../../watch/keys.ts";
import { Session, type Action } from "../../watch/session.ts";
import type { Workspace } from "../../../problem/workspace/workspace.ts";
import { solutionOptions, type SolutionFlags } from "../call.ts";
import { lastEditedReason, openWorkspace, pickProblem, problemAtHand } from "../choose.ts";
import { caseOnScreen } from "../case-on-screen.ts";
import { describeError } from "../errors.ts";
import { ID, NODE, SOLUTION, wholeNumber } from "../flags.ts";
import { onFirstInterrupt } from "../interrupt.ts";
import { judgeOnScreen } from "../judge-on-screen.ts";
import { readKeys, type Keyboard } from "../keyboard.ts";
import { isInteractive, outputScreen } from "../terminal.ts";
import type { Choice } from "../../../problem/workspace/problem.ts";
import { packageFile } from "../../../base/files/package-files.ts";
import { solutionsIn } from "../../../problem/workspace/solution.ts";
import { isFile } from "../../../base/files/disk.ts";
import { hashOfFile } from "../../../base/files/hash.ts";
import { say } from "../../../base/core/language.ts";

type Options = ReturnType<typeof solutionOptions>;

const COMPANION_PORT = 10_043;

function errorText(error: unknown): string {
  return labelledAccount("error", describeError(error));
}

function answerKeys(session: Session, options: Options, quit: () => void): Keyboard {
  const bundling = (how: { quick?: boolean; copy?: boolean }): Action => ({
    ifCancelled: say.bundleCancelled`The bundle was cancelled, so nothing was copied.`,
    run: async (problem, signal) =>
      (await import("../bundle-on-screen.ts")).bundleOnScreen(problem, { ...options, ...how, signal }),
  });
  const actions: Record<Exclude<KeyName, "rerun" | "quit">, Action> = {
    bundle: bundling({}),
    quick: bundling({ quick: true }),
    copy: bundling({ quick: true, copy: true }),
    stress: {
      async run(problem, signal) {
        const { stressOnScreen } = await import("../stress-on-screen.ts");
        // A failing input with no answer is kept in the cache, which is not watched.
        if ((await stressOnScreen(problem, { ...options, signal })) === 1) session.judgeAfterwards();
      },
    },
    add: {
      asks: true,
      run: (problem) => keyboard.lend(async () => (await import("../add-on-screen.ts")).addOnScreen(problem)),
    },
    cases: {
      asks: true,
      run: (problem) =>
        keyboard.lend(async () => (await import("../cases-on-screen.ts")).casesOnScreen(problem)),
    },
    drop: {
      asks: true,
      async run(problem) {
        await keyboard.lend(async () => (await import("../drop-on-screen.ts")).dropOnScreen(problem));
        session.judgeAfterwards();
      },
    },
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

/** Returns what to say of it while idle. A port that cannot be had is no reason to stop watching. */
async function receiveProblems(
  workspace: Workspace,
  port: number,
  { session, saves, signal }: { session: Session; saves?: Saves; signal: AbortSignal },
): Promise<string> {
  const [{ listen }, { receive }] = await Promise.all([
    import("../../../tools/import/server.ts"),
    import("../../../tools/import/receive.ts"),
  ]);
  try {
    const opened = await listen(port, {
      signal,
      onRefusal: (reason) => session.say(labelled("warning", `Refused ${reason}.`)),
      onDelivery(delivery) {
        try {
          const { problem, summary, notes } = receive(workspace, delivery);
          saves?.disregard(problem.id);
          // A contest starts at its first problem, not at the last to arrive.
          if (saves && (delivery.batch?.number ?? 1) === 1) session.turnTo({ workspace, id: problem.id });
          session.say([summary, ...notes.map((note) => labelled("note", note))].join("\n  "));
        } catch (error) {
          session.say(errorText(error));
        }
      },
    });
    return say.listening`Listening on localhost:${opened} for Competitive Companion.`;
  } catch (error) {
    return say.notListening`Not receiving problems. ${accountOf(error).message}`;
  }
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
    showError: (error) => screen.print(errorText(error)),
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
  onFirstInterrupt(quit);
  // The reader has left, as `head` does.
  process.stdout.on("error", quit);
  try {
    if (follows || flags.port !== undefined)
      reception = await receiveProblems(workspace, flags.port ?? COMPANION_PORT, {
        session,
        saves,
        signal: ending.signal,
      });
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
