// The lines where a slow solution spends its time, by V8's own profiler on the unchanged code.
import type { Profiler } from "node:inspector";
import { basename } from "node:path";
import type { Finding } from "../../base/core/account.ts";
import { builtScript } from "../../base/files/package-files.ts";
import { scriptOf, withRewritten } from "../instrument/rewrite.ts";
import type { Trial } from "../judge/trial.ts";
import type { TestCase } from "../../problem/kinds/kind.ts";
import { charges, type Charge } from "./charge.ts";
import { PROFILE_FILE } from "./sighting.ts";
import { leftBy, runWatched } from "./watched-run.ts";

const LONGEST_PROFILE_MS = 3000;
/** For the profiler to start, and to hand over its samples. */
const GRACE_MS = 1500;
const FEWEST_SAMPLES = 30;
const LEAST_SHARE = 0.1;
const MUCH_GARBAGE = 0.3;

const CURES: [RegExp, string][] = [
  [
    /^(un)?shift$/,
    "$&() moves the whole array each time. Use Deque from lib/deque.ts, which has the same methods.",
  ],
  [
    /^(includes|indexOf|lastIndexOf|find|findIndex)$/,
    "$&() searches from one end each time. Use a Set or a Map.",
  ],
  [
    /^splice$/,
    "splice() moves the rest of the array. SortedList from lib/sorted-list.ts adds and deletes quickly.",
  ],
  [/^log$/, "If this prints line by line, use print from lib/writer.ts, or join the lines and print once."],
  [
    /^(error|warn)$/,
    "The judge counts the time of console.$& too. Remove it, or use debug from lib/debug.ts.",
  ],
  [
    /^sort$/,
    "If this sorts again after each change, use Heap from lib/heap.ts. Numbers sort faster in a typed array.",
  ],
  [/^(slice|concat)$/, "$&() makes a copy each time. Pass indexes, or change one array in place."],
];

function cureFor({ calls, samples, inLibrary }: Charge): string {
  if (inLibrary > samples / 2) return " Most of that is in the library code that it calls.";
  for (const [pattern, cure] of CURES)
    for (const name of calls) if (pattern.test(name)) return ` ${name.replace(pattern, cure)}`;
  return "";
}

function samplesIn(nodes: Profiler.ProfileNode[]): number {
  return nodes.reduce((sum, { hitCount = 0 }) => sum + hitCount, 0);
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** `seenMs` is how long the case ran when it was judged. */
export async function hotLines(trial: Trial, testCase: TestCase, seenMs: number): Promise<Finding[]> {
  const stopAtMs = Math.min(LONGEST_PROFILE_MS, seenMs + GRACE_MS / 2);
  const parsed = scriptOf(trial.program);
  let script = "";
  const profile = await withRewritten(
    trial.program,
    parsed,
    builtScript("profiler.cjs"),
    stopAtMs,
    (program) => {
      script = basename(program.artifact);
      return runWatched({ ...trial, program }, testCase, stopAtMs + GRACE_MS, (run) =>
        leftBy(run, PROFILE_FILE),
      );
    },
  );
  if (!profile) return [];

  const nodes = JSON.parse(profile) as Profiler.ProfileNode[];
  const samplesOf = (name: string): number =>
    samplesIn(nodes.filter((node) => node.callFrame.functionName === name));
  const total = samplesIn(nodes) - samplesOf("(idle)");
  if (total < FEWEST_SAMPLES) return [];
  const garbage = samplesOf("(garbage collector)") / total;
  const aside =
    garbage > MUCH_GARBAGE ? ` Collecting garbage took ${percent(garbage)}, so make fewer objects.` : "";
  return charges(nodes, parsed, script)
    .filter(({ samples }, rank) => samples / total >= (rank === 0 ? LEAST_SHARE / 2 : LEAST_SHARE))
    .map((charge, rank) => ({
      kind: "hot-line",
      place: charge.place,
      message: `This line took ${percent(charge.samples / total)} of the time.${cureFor(charge)}${rank === 0 ? aside : ""}`,
    }));
}
