import type { Io } from "./io.ts";
import type { Random } from "./random.ts";

/** For a function, its arguments and what it returns. For standard input, two texts. */
export interface Sample {
  input: string | readonly unknown[];
  answer: unknown;
}

/** Returns a function's arguments, or the lines of standard input. */
export type EntryGenerator = (random: Random) => readonly unknown[];

/** An input that chance would not make. Its name, in English and Korean, tells a learner what went wrong. */
export interface NamedCase {
  en: string;
  ko: string;
  /** One that takes `random` is run many times small, and then at the limits, and its failures are shrunk. */
  make: EntryGenerator;
}

/** A problem of the built-in catalogue. */
export interface Entry<Input = unknown, Answer = unknown> {
  title: string;
  level: number | "Bronze" | "Silver" | "Gold" | "Platinum";
  /** These six are as in problem.json. */
  timeLimitMs?: number;
  memoryLimitMb?: number;
  extraTime?: false;
  tolerance?: number;
  efficiency?: true;
  bigIntResult?: true;
  /** From the problem's page. */
  samples?: Sample[];
  /** Small cases of our own, where the page's are not to be had. */
  examples?: Sample[];
  /** Returns what it read or made. For a function, that is an object with a key for each parameter, in order. */
  input: (io: Io) => Input;
  /** Replaces the making half of `input`, where that cannot make legal inputs. */
  random?: EntryGenerator;
  /** What the function returns; or the output, as one line or a list of lines. */
  answer: (input: Input) => Answer;
  /**
   * Where several answers are right: `true`, or else `false` or the reason. Standard output comes as a text. An
   * output that makes it throw is wrong.
   */
  check?: (input: Input, output: NoInfer<Answer>, answer: NoInfer<Answer>) => boolean | string;
  cases?: NamedCase[];
}

export function defineProblem<Input, Answer>(entry: Entry<Input, Answer>): Entry<Input, Answer> {
  return entry;
}
