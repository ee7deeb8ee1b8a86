// All that `explain` says, in the terminal and on the page.
import type { Caption } from "../../base/api/index.ts";
import { counted } from "../../base/core/units.ts";
import type { Verdict } from "../../base/core/verdict.ts";
import { LONGEST_SIDE, MOST_CALLS, MOST_HELPER_CALLS, withCommas as n } from "./trace.ts";
import { KOREAN } from "./words.ko.ts";

const ENGLISH = {
  starts: "The program starts.",
  ends: "The program ends.",
  fails: "The program failed.",
  isStopped: "The calls only go deeper from here, so the program was stopped.",
  isCutHere: "The trace was cut here.",
  calls: (call: string, result: string) => `Call ${call}${result}`,
  callsAgain: (call: string) => `Call ${call} again`,
  returnsFrom: (call: string, result: string) => `${call} returns ${result}`.trimEnd(),
  reuses: (call: string, result: string) => `${call} returns ${result}, reusing an earlier result`,
  throws: (call: string) => `${call} throws`,
  prints: (text: string) => `Print “${text}”`,
  printsBlank: "Print blank space or a line break",

  noCalls: "No function recursed on this input.",
  cut: `The trace was cut at its limit of ${n(MOST_CALLS)} calls (or ${n(MOST_HELPER_CALLS)} helper calls). Name a smaller input with --input.`,
  cause: (_: Verdict, message: string) => message,
  neverStops: (name: string, depth: number) =>
    `${name} never stops: a base case is missing, or is never reached. It went at least ${n(depth)} calls deep.`,
  goesRound: (call: string) =>
    `${call} is called again before it has returned. Each call must get nearer to the base case, or mark what it has visited.`,
  needsBaseCase:
    "Return before the recursive call once the arguments are small enough to answer outright. If it is meant to go this deep, use a smaller input.",
  computed: (call: string, times: number, isCut: boolean) =>
    `${call} was computed ${isCut ? "at least " : ""}${n(times)} times.`,
  memoise: (wasted: number, all: number) =>
    `${n(wasted)} of the ${n(all)} calls repeat an earlier one: remembering results (memoisation) would save that work.`,
  reusedBadge: "reused",
  repeatBadge: (nth: number, times: number) => `${n(nth)} of ${n(times)}`,
  noGrid:
    "No grid is drawn, since no call assigned to a grid[y][x], or read one with two parameters as y and x.",
  largeGrid: (name: string) =>
    `${name} is not drawn, since it is over ${LONGEST_SIDE} × ${LONGEST_SIDE} or changes too much.`,

  steps: "Steps",
  moreCalls: (count: number) => `… and ${counted(count, "more call")}, on the page`,
  moreSteps: (count: number) => `… and ${counted(count, "more step")}, on the page`,
  noPicture: (reason: string) => `No picture for this input: ${reason}`,
  addLibrary: "Add --library to trace into the library too.",
  nothingPiped: "Nothing arrived on standard input within a second, so the problem's own input is used.",
  alsoHere: (names: string, command: string) => `Also here: ${names} (${command})`,
  open: (page: string) => `Open ${page} in a browser to play it.`,

  picture: "Picture",
  tree: "Call tree",
  call: "This call",
  stack: "Call stack",
  source: "Source",
  input: "Input",
  output: "Output so far",
  controls: "Playback",
  first: "First step (Home)",
  back: "Step back (←)",
  play: "Play",
  pause: "Pause",
  forward: "Step forward (→)",
  last: "Last step (End)",
  step: "Step",
  speed: "Speed",
  otherLanguage: "한국어",
  returns: "returns",
  nothing: "nothing",
  tooLarge: "(too large to keep whole)",
  noCall: "No call is running. Pick one in the tree.",
  changed: "just changed",
  cursor: "this call's cell",
  keys: "Space plays · ← → step · ↑ ↓ calls · Esc leaves a panel",
};

export type Words = typeof ENGLISH;
export type Language = keyof Caption;
export const WORDS: Record<Language, Words> = { en: ENGLISH, ko: KOREAN };
