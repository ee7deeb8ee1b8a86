// One job at a time on one problem at a time. A job is the judging that follows a save, or an action that a
// key asked for. Each new job cancels the one before, and waits for it to wind down.
//
// Actions write files too, such as a counterexample. So during one, only a save of a source that was judged
// cancels it; any other change is judged afterwards, below what the action printed.
import { join } from "node:path";
import { say } from "../../base/core/language.ts";
import { hasFailed } from "../../verdict/judge/attempt.ts";
import type { JudgeOptions, ProblemResult } from "../../verdict/judge/judge.ts";
import { labelled, paint, type Screen } from "../report/style.ts";
import { fixturesFolderOf, type Choice, type Problem } from "../../problem/workspace/problem.ts";
import { watchChanges, type Changes } from "./changes.ts";
import { loadChoice } from "../../problem/workspace/resolve.ts";

export interface Action {
  run(problem: Problem, signal: AbortSignal): Promise<unknown>;
  /** It waits for the user to type, so a save must not take the screen from it. */
  asks?: boolean;
  /** What the user must be told if it is cut short. */
  ifCancelled?: string;
}

/** The command line's side of a session. */
export interface Stage {
  screen: Screen & { clear(): void };
  judge(
    problem: Problem,
    options: Pick<JudgeOptions, "signal" | "first" | "onCase"> & { onJudged(result: ProblemResult): void },
  ): Promise<unknown>;
  showError(error: unknown): void;
  /** Printed whenever there is nothing left to do. */
  idleText(hasProblem: boolean): string;
}

interface Watched {
  choice: Choice;
  changes: Changes;
  /** What the builds that judging needs have read. */
  sources: Set<string>;
  /** A change, or a cancelled run, has left the verdict on screen out of date. */
  isStale: boolean;
  failedCase?: string;
}

interface Job {
  cancel: AbortController;
  action?: Action;
}

export class Session {
  private watched: Watched | undefined;
  private job: Job | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly notices: string[] = [];

  constructor(private readonly stage: Stage) {}

  /** The first case that failed when the problem was last judged. */
  get failedCase(): string | undefined {
    return this.watched?.failedCase;
  }

  /** Turns to this problem, unless it is the one being watched. */
  turnTo(choice: Choice): void {
    const { workspace, id } = choice;
    if (this.watched?.choice.id === id) return;
    void this.watched?.changes.close();
    // The library is here for the files that a build has missed, such as testlib.h.
    const folders = [id, "lib"].map((name) => join(workspace.problemsFolder, name));
    const changes = watchChanges([...folders, fixturesFolderOf(workspace, id)], (paths) =>
      this.onChange(paths),
    );
    this.watched = { choice, changes, sources: new Set(), isStale: true };
    if (!this.job?.action?.asks) this.judge();
  }

  judge(clears = true): void {
    const { watched, stage } = this;
    if (!watched) return;
    watched.isStale = true;
    this.start(watched, undefined, async (load, signal) => {
      if (clears) stage.screen.clear();
      stage.screen.print(paint("dim", say.judgingAt`Judging at ${new Date().toTimeString().slice(0, 8)}`));
      let firstFailure: string | undefined;
      try {
        await stage.judge(load(), {
          signal,
          first: watched.failedCase,
          onCase(attempt) {
            if (hasFailed(attempt)) watched.failedCase = firstFailure ??= attempt.name;
          },
          onJudged({ obstacle, cases }) {
            if (!obstacle) watched.failedCase = firstFailure ?? cases.find(hasFailed)?.name;
          },
        });
      } finally {
        if (!signal.aborted) watched.isStale = false;
      }
    });
  }

  /** A key that is held down, or that an input method sends twice, does not start its action again. */
  act(action: Action): void {
    if (!this.watched || this.job?.action === action) return;
    // The user has asked for this in place of a verdict, which would only push it off the screen.
    this.watched.isStale = false;
    this.start(this.watched, action, (load, signal) => action.run(load(), signal));
  }

  /** Judges again once the action in hand has ended. */
  judgeAfterwards(): void {
    if (this.watched) this.watched.isStale = true;
  }

  /** Prints now, or else after the job in hand, whose report it would otherwise cut in two. */
  say(text: string): void {
    this.notices.push(text);
    if (!this.job) this.rest();
  }

  /** Says that there is nothing to do, unless there is. */
  rest(): void {
    if (this.job) return;
    this.stage.screen.print(
      [...this.notices.splice(0), this.stage.idleText(this.watched !== undefined)].join("\n"),
    );
  }

  async close(): Promise<void> {
    const { watched, job } = this;
    this.watched = this.job = undefined;
    job?.cancel.abort();
    await Promise.all([watched?.changes.close(), this.queue]);
  }

  private onChange(paths: string[]): void {
    const { watched, job } = this;
    const savedSource = paths.some((path) => watched?.sources.has(path));
    if (!job?.action || (savedSource && !job.action.asks)) this.judge();
    else this.judgeAfterwards();
  }

  private start(
    { choice, changes, sources }: Watched,
    action: Action | undefined,
    work: (load: () => Problem, signal: AbortSignal) => Promise<unknown>,
  ): void {
    this.job?.cancel.abort();
    const job = (this.job = { cancel: new AbortController(), action });
    const { signal } = job.cancel;
    function load(): Problem {
      const readAt = Date.now();
      function onInputs(paths: string[]): void {
        if (signal.aborted) return;
        changes.follow(paths, readAt);
        if (!action) for (const path of paths) sources.add(path);
      }
      return loadChoice({ ...choice, workspace: { ...choice.workspace, onInputs } });
    }
    this.queue = this.queue.then(async () => {
      if (signal.aborted) return;
      try {
        await work(load, signal);
      } catch (error) {
        if (!signal.aborted) this.stage.showError(error);
        else if (action?.ifCancelled) this.notices.push(labelled("note", action.ifCancelled));
      }
      this.stage.screen.status("");
      if (action && this.job === job) changes.look();
      if (this.job !== job) return;
      this.job = undefined;
      if (this.watched?.isStale) this.judge(false);
      else this.rest();
    });
  }
}
