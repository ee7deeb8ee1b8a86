// The lines where a slow solution spends its time, by V8's own profiler on the unchanged code.
import type { Profiler } from "node:inspector";
import type { AnyNode } from "acorn";
import type { Finding } from "../../base/core/account.ts";
import { builtScript } from "../../base/files/package-files.ts";
import { libraryTip } from "../../base/files/source.ts";
import type { Script } from "../../running/compile/script.ts";
import { scriptOf, withRewritten } from "../instrument/rewrite.ts";
import type { Trial } from "../judge/trial.ts";
import { charges, type Charge } from "./charge.ts";
import { PROFILE_FILE } from "./sighting.ts";
import { calledName, dottedName } from "./syntax.ts";
import { leftBy, runWatched } from "./watched-run.ts";
import { say } from "../../base/core/language.ts";
import type { Attempt } from "../judge/attempt.ts";

const LONGEST_PROFILE_MS = 3000;
/** For the profiler to start, and to hand over its samples. */
const GRACE_MS = 1500;
const FEWEST_SAMPLES = 30;
const LEAST_SHARE = 0.1;
const MUCH_GARBAGE = 0.3;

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

function samplesIn(nodes: Profiler.ProfileNode[]): number {
  return nodes.reduce((sum, { hitCount = 0 }) => sum + hitCount, 0);
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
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
  const samplesOf = (name: string): number =>
    samplesIn(nodes.filter((node) => node.callFrame.functionName === name));
  const total = samplesIn(nodes) - samplesOf("(idle)");
  if (total < FEWEST_SAMPLES) return [];
  const garbage = samplesOf("(garbage collector)") / total;
  const aside =
    garbage > MUCH_GARBAGE
      ? say.garbage` Collecting garbage took ${percent(garbage)}, so make fewer objects.`
      : "";
  return charges(nodes, script)
    .filter(({ samples }, rank) => samples / total >= (rank === 0 ? LEAST_SHARE / 2 : LEAST_SHARE))
    .map((charge, rank) => ({
      kind: "hot-line",
      place: charge.place,
      message: say.hotLine`This line took ${percent(charge.samples / total)} of the time.${cureFor(charge, script, trial.program.inputs)}${rank === 0 ? aside : ""}`,
    }));
}
