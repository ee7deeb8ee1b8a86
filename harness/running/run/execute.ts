// The one way to run a program: in a scratch folder, on its own copy of the input, with the result classified.
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Limits } from "../../base/core/limits.ts";
import type { Ruling } from "../../base/core/verdict.ts";
import { contentText, copyContent, type Content } from "../../base/files/content.ts";
import { watchRoom, withScratch } from "../../base/files/scratch.ts";
import { describeFailure } from "./failure.ts";
import { os } from "./os/index.ts";
import { commandFor, type Program } from "./program.ts";
import { supervise, type Ending, type Supervision } from "./supervise.ts";
import { addWork } from "./work.ts";

export interface RunOptions extends Pick<Supervision, "wire" | "echo" | "signal"> {
  limits: Limits;
  input?: Content;
  args?: string[];
  /** Lets the program run this many times its time limit before it is killed. It does not move the limit. */
  patience?: number;
}

export interface Run extends Ending {
  /** The program's working folder. */
  folder: string;
  /** What is judged: standard output, unless the problem's kind says otherwise. */
  output: Content;
  /** What the run earned whatever its output, such as a crash or a limit passed. */
  failure?: Ruling;
  /** What it and its interactor said to each other. */
  transcript?: () => string;
  /** The start of what the program printed for its author's eyes, without the runtime's account of a crash. */
  debugText(maxBytes: number): string;
}

export type UseRun<T> = (run: Run) => T | Promise<T>;

function ownErrorText({ stderrPath, crash }: Ending, maxBytes: number): string {
  const text = contentText({ path: stderrPath }, Math.min(maxBytes, crash?.stderrBytes ?? Infinity));
  return text.split(/^(?:Traceback \(most recent call last\)|Exception in thread |\n?<--- Last few GCs)/m)[0];
}

/** The run's files last until `use` has returned. */
export function execute<T>(program: Program, options: RunOptions, use: UseRun<T>): Promise<T> {
  const { limits, input = { text: "" }, args = [], patience = 1, wire, echo, signal } = options;
  return withScratch(async (folder) => {
    const requireRoom = watchRoom(folder);
    const inputPath = join(folder, limits.relativeDevStdin ? "dev/stdin" : ".stdin");
    mkdirSync(dirname(inputPath), { recursive: true });
    if (wire) os.linkStdin(inputPath);
    else copyContent(input, inputPath);
    const ending = await supervise({
      ...commandFor(program, limits, folder, args),
      limits: { ...limits, cpuMs: limits.cpuMs * patience, wallMs: limits.wallMs * patience },
      inputPath: wire ? undefined : inputPath,
      wire,
      echo,
      signal,
    });
    addWork(ending.record.cpuMs);
    requireRoom();
    return use({
      ...ending,
      folder,
      output: { path: ending.stdoutPath },
      failure: describeFailure(ending, program, limits),
      debugText: (maxBytes) => ownErrorText(ending, maxBytes),
    });
  });
}
