// A kind of problem says how a solution meets a case. Every verb goes through it, and so knows no kind by name.
import type { Ruling } from "../../base/core/verdict.ts";
import type { Content } from "../../base/files/content.ts";
import type { BuildRequest } from "../../running/compile/cache.ts";
import type { RunOptions, UseRun } from "../../running/run/execute.ts";
import type { Program } from "../../running/run/program.ts";
import type { Check } from "../check/check.ts";

/** Both texts are clean: UTF-8, with LF after every line. */
export interface TestCase {
  name: string;
  input: Content;
  /** Without one, only what needs no answer can fail the case. */
  answer?: Content;
  /** Supplies an answer that is known so far only by its hash. An output with that hash is the answer. */
  findAnswer?: (output?: Content) => Promise<Content>;
}

export interface Examples {
  /** The names of a function's parameters, from a table's header. */
  parameters?: string[];
  cases: { input: string; answer?: string }[];
  /** What was read otherwise than as written. */
  notes: string[];
}

export interface Kind {
  /** Whether an output can be judged only against an answer. */
  needsAnswer: boolean;
  /** A program reads the input and prints the output by itself, so the simulator can stand in for Node. */
  isBatch: boolean;
  /** The function that is called in place of that, which the simulator can do too. */
  callee?: string;
  /** Why no verdict can be given, although a program can still be run. */
  obstacle?: string;
  /** The program expects replies, and only the user can give them. */
  lacksPartner?: boolean;
  /** Builds a solution, or a program that supplies answers. */
  build(request: BuildRequest): Promise<Program>;
  run<T>(
    program: Program,
    testCase: TestCase,
    options: Omit<RunOptions, "input">,
    use: UseRun<T>,
  ): Promise<T>;
  /** Rules on the output of a run that did not fail. */
  check: Check;
  /** Another ruling for a solution, where the kind knows more than the check did. */
  review?(ruling: Ruling, program: Program, testCase: TestCase, output: Content): Ruling | undefined;
  /** An input for a person to read, where its text alone would not do. */
  showInput?(program: Program, input: Content, maxBytes: number): string;
  /** What a run's `debugText` is called, where it is more than standard error. */
  debugTitle?: string;
  /** How text that is pasted into `add` becomes cases, where it is not simply one input. */
  paste?: { request: string; read(text: string, answer?: string): Examples };
}
