export interface TracedCall {
  name: string;
  /** Numbers, short strings and booleans as they were; anything else as a short description. */
  args: (number | string | boolean)[];
  result?: number | string | boolean;
  parent?: TracedCall;
}

export interface Step {
  /** A helper's call and return are one step. `print` is output between calls. */
  kind: "start" | "call" | "return" | "helper" | "print" | "end";
  /** The call that the step belongs to; none at the top level of the program. */
  call?: TracedCall;
  printed: string;
}

export interface Caption {
  en: string;
  ko: string;
}

/** What a colour means. The page picks the colour for light or dark. */
export type Tone = "plain" | "faint" | "ink" | "paper" | "first" | "second" | "focus" | "done";

/** A shape that keeps its `key` from one step to the next glides to its new place. */
export type Shape = { key: string; x: number; y: number; tone: Tone } & (
  | { kind: "box" | "tint" | "outline"; width: number; height: number; radius?: number }
  | { kind: "text"; text: string; size?: number; align?: "start" | "middle" | "end" }
);

export interface Picture<State> {
  /** The input that `explain` uses unless it is given one. Without it, a sample or the smallest fixture. */
  input?: string;
  /** Functions to trace although they do not recurse, such as `swap`. */
  helpers?: string[];
  /** The state before the first step. Throw to decline an input, one too large to draw for instance. */
  start(input: string): State;
  /** Changes the state by one step. */
  apply(state: State, step: Step): void;
  /** One line on the step just applied. */
  caption(state: State, step: Step): Caption | undefined;
  /** The shapes on a canvas 640 wide and 360 high. */
  draw(state: State, language: keyof Caption): Shape[];
  /** The state as lines of text, for the terminal; return nothing to leave a step out of its list. */
  sketch?(state: State, step: Step): string[] | undefined;
}

export function definePicture<State>(picture: Picture<State>): Picture<State> {
  return picture;
}
