// Charges the samples of a V8 profile to lines of the user's own code.
//
// V8 gives the line of each sample, and counts most built-ins to the line that called them. But of the frames
// above it gives only the functions. So for a sample in the library or in Node, the calling line is looked up
// by name among the calls in the nearest function of the user's.
import type { Profiler } from "node:inspector";
import type { AnyNode, CallExpression, NewExpression } from "acorn";
import type { Place } from "../../base/core/account.ts";
import type { Script } from "../../running/compile/script.ts";
import { isFunction } from "../instrument/functions.ts";
import { REWRITTEN_FILE } from "../instrument/rewrite.ts";
import { calledName, isLoop, ownPlaceOf } from "./syntax.ts";

type Call = CallExpression | NewExpression;
type Frame = Profiler.ProfileNode;

export interface Charge {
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

export function charges(frames: Frame[], script: Script): Charge[] {
  const own = script.nodes.filter((node) => ownPlaceOf(script, node));
  const calls = own.filter((node) => node.type === "CallExpression" || node.type === "NewExpression");
  /** By line of the built script. */
  const places = new Map(own.toReversed().map((node) => [node.loc!.start.line, script.placeOf(node)!]));
  const charged = new Map<string, Charge>();
  function charge(builtLine: number, samples: number, isInLibrary = false): void {
    const { file, line } = places.get(builtLine) ?? {};
    if (!file || !line) return;
    const entry = charged.get(`${line} ${file}`) ?? {
      place: { file, line },
      samples: 0,
      inLibrary: 0,
      calls: [],
    };
    charged.set(`${line} ${file}`, entry);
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
