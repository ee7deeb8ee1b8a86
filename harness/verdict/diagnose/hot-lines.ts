// The lines where a slow solution spends its time, by V8's own profiler on the unchanged code.
//
// V8 gives the line of each sample, and counts most built-ins to the line that called them. But of the frames
// above it gives only the functions. So for a sample in the library or in Node, the calling line is looked up
// by name among the calls in the nearest function of the user's.
import type { Profiler } from "node:inspector";
import type { AnyNode, CallExpression, NewExpression } from "acorn";
import type { Finding, Place } from "../../base/core/fault.ts";
import { builtScript } from "../../base/files/paths.ts";
import { libraryTip } from "../../base/files/clean-text.ts";
import type { Script } from "../../running/compile/script.ts";
import { scriptOf, withRewritten, REWRITTEN_FILE } from "../instrument/rewrite.ts";
import type { Trial } from "../judge/trial.ts";
import { PROFILE_FILE } from "./sighting.ts";
import { calledName, dottedName, isLoop, ownPlaceOf } from "./syntax.ts";
import { leftBy, runWatched } from "./watched-run.ts";
import { say } from "../../base/core/language.ts";
import type { Attempt } from "../judge/attempt.ts";
import { isFunction } from "../instrument/functions.ts";

const LONGEST_PROFILE_MS = 3000;
/** For the profiler to start, and to hand over its samples. */
const GRACE_MS = 1500;
const FEWEST_SAMPLES = 30;
const LEAST_SHARE = 0.1;

type Call = CallExpression | NewExpression;
type Frame = Profiler.ProfileNode;

interface Charge {
  place: Place;
  samples: number;
  /** How many of those were in a function of the library. */
  inLibrary: number;
  calls: Call[];
}

function lineOf({ callee }: Call): number {
  return callee.loc!.end.line;
}

/** The share of each line in the calls of `name` from `caller`. Of several, the busier loop is the likelier. */
function callingLines(script: Script, calls: Call[], caller: Frame, name: string): [number, number][] {
  const names = name === "consoleCall" ? ["log", "error", "warn"] : [name];
  const weights = calls.flatMap((call): [number, number][] => {
    if (!names.includes(calledName(call))) return [];
    const around = script.ancestorsOf(call);
    if ((around.find(isFunction)?.loc!.start.line ?? 1) !== caller.callFrame.lineNumber + 1) return [];
    const loop = around.find(isLoop);
    const spans = ({ loc }: AnyNode, line: number): boolean =>
      loc!.start.line <= line && line <= loc!.end.line;
    const near = (caller.positionTicks ?? []).filter(({ line }) => spans(loop ?? call, line));
    return [[lineOf(call), near.reduce((sum, { ticks }) => sum + ticks, loop ? 1 : 0.01)]];
  });
  const total = weights.reduce((sum, [, weight]) => sum + weight, 0);
  return weights.map(([line, weight]) => [line, weight / total]);
}

function charges(frames: Frame[], script: Script): Charge[] {
  const own = script.nodes.filter((node) => ownPlaceOf(script, node));
  const calls = own.filter((node) => node.type === "CallExpression" || node.type === "NewExpression");
  /** By line of the built script. */
  const places = new Map(own.toReversed().map((node) => [node.loc!.start.line, script.placeOf(node)!]));
  const charged = new Map<string, Charge>();
  function charge(builtLine: number, samples: number, isInLibrary = false): void {
    const { file, line } = places.get(builtLine) ?? {};
    if (!file || !line) return;
    const key = `${line} ${file}`;
    const entry = charged.get(key) ?? { place: { file, line }, samples: 0, inLibrary: 0, calls: [] };
    charged.set(key, entry);
    entry.samples += samples;
    if (isInLibrary) entry.inLibrary += samples;
    entry.calls.push(...calls.filter((call) => lineOf(call) === builtLine));
  }

  const byId = new Map(frames.map((frame) => [frame.id, frame]));
  /** `entered` is the frame by which the stack left the user's code. */
  const pending: { frame: Frame; caller?: Frame; entered?: Frame }[] = [{ frame: frames[0] }];
  for (const { frame, caller, entered = frame } of pending) {
    const { url, lineNumber, columnNumber } = frame.callFrame;
    const isOwn =
      url.endsWith(REWRITTEN_FILE) && (lineNumber + columnNumber === 0 || places.has(lineNumber + 1));
    for (const id of frame.children ?? [])
      pending.push({ frame: byId.get(id)!, ...(isOwn ? { caller: frame } : { caller, entered }) });
    if (isOwn) for (const { line, ticks } of frame.positionTicks ?? []) charge(line, ticks);
    else if (caller && frame.hitCount)
      for (const [line, share] of callingLines(script, calls, caller, entered.callFrame.functionName))
        charge(line, share * frame.hitCount, entered.callFrame.url.endsWith(REWRITTEN_FILE));
  }
  return [...charged.values()].toSorted((a, b) => b.samples - a.samples);
}

/** The calls that are known to be slow, the plain cure, and the library's. */
const cures = (): [RegExp, string, string?][] => [
  [
    /^shift$/,
    say.slowShift`shift() moves the whole array. Keep a head index, and read queue[head++].`,
    say.tipDeque`Deque from lib/deque.ts has the same methods.`,
  ],
  [
    /^unshift$/,
    say.slowUnshift`unshift() moves the whole array. Use push, and reverse once at the end.`,
    say.tipDeque`Deque from lib/deque.ts has the same methods.`,
  ],
  [
    /^(includes|indexOf|lastIndexOf|replace|replaceAll) on text$/,
    say.slowScan`$1() scans the string from one end each time. Go through it once: push each letter on a stack, and look only at its top.`,
  ],
  [
    /^(includes|indexOf|lastIndexOf|find|findIndex)$/,
    say.slowSearch`$1() searches from one end each time. Use a Set or a Map.`,
  ],
  [
    /^splice$/,
    say.slowSplice`splice() moves the rest of the array. Mark what is removed, or build a new array in one pass.`,
    say.tipSortedList`SortedList from lib/sorted-list.ts adds and deletes quickly.`,
  ],
  [
    /^log$/,
    say.slowLog`If this prints line by line, join the lines and print once.`,
    say.tipPrint`print from lib/writer.ts does that.`,
  ],
  [/^(error|warn)$/, say.slowDebug`The judge counts the time of console.$1 too. Remove it.`],
  [
    /^sort$/,
    say.slowSort`If this sorts again after each change, keep a binary heap. Numbers sort faster in a typed array.`,
    say.tipHeap`lib/heap.ts has a Heap.`,
  ],
  [
    /^(slice|concat)$/,
    say.slowCopy`$1() makes a copy each time. Pass indexes, or change one array in place.`,
  ],
];

/** Whether this value, or its variable anywhere, has a method called on it that only strings have. */
function isText(script: Script, value: AnyNode): boolean {
  return [value, ...script.readsOf(value)].some((read) => {
    const member = script.parentOf(read);
    const name = member?.type === "MemberExpression" && !member.computed ? dottedName(member.property) : "";
    return name in String.prototype && !(name in Array.prototype);
  });
}

function cureFor({ calls, samples, inLibrary }: Charge, script: Script, inputs: string[]): string {
  if (inLibrary > samples / 2) return say.inLibrary` Most of that is in the library code that it calls.`;
  const names = calls.map((call) => {
    const isOnText = call.callee.type === "MemberExpression" && isText(script, call.callee.object);
    return calledName(call) + (isOnText ? " on text" : "");
  });
  for (const [pattern, cure, tip] of cures()) {
    const name = names.find((each) => pattern.test(each));
    if (name) return ` ${name.replace(pattern, cure)}${tip ? libraryTip(inputs, tip) : ""}`;
  }
  return "";
}

export async function hotLines(trial: Trial, { testCase, cpuMs }: Attempt): Promise<Finding[]> {
  const stopAtMs = Math.min(LONGEST_PROFILE_MS, cpuMs + GRACE_MS / 2);
  const script = scriptOf(trial.program);
  const profiler = builtScript("profiler.cjs");
  const profile = await withRewritten(trial.program, script, profiler, stopAtMs, (program) =>
    runWatched({ ...trial, program }, testCase!, stopAtMs + GRACE_MS, (run) => leftBy(run, PROFILE_FILE)),
  );
  if (!profile) return [];

  const nodes = JSON.parse(profile) as Profiler.ProfileNode[];
  const busy = nodes.filter(({ callFrame }) => callFrame.functionName !== "(idle)");
  const total = busy.reduce((sum, { hitCount = 0 }) => sum + hitCount, 0);
  if (total < FEWEST_SAMPLES) return [];
  return charges(nodes, script)
    .filter(({ samples }, rank) => samples / total >= (rank === 0 ? LEAST_SHARE / 2 : LEAST_SHARE))
    .map((charge) => ({
      kind: "hot-line",
      place: charge.place,
      message: say.hotLine`This line took ${Math.round((100 * charge.samples) / total)}% of the time.${cureFor(charge, script, trial.program.inputs)}`,
    }));
}
