// The loop from save to verdict, in wall time.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import {
  ENV,
  OUTPUT,
  TSJUDGE,
  WORK,
  ratio,
  timed,
  wallOnly,
  workFile,
  type Bench,
  type Measure,
  type Section,
} from "./bench.ts";

const WORKSPACE = join(WORK, "workspace");
const DOUBLER =
  'import { readFileSync } from "node:fs";\nconst n: number = Number(readFileSync(0, "utf8"));\nconsole.log(2 * n);\n';

function file(path: string, content: string | Buffer): string {
  return workFile(join("workspace", path), content);
}

function doublingProblem(id: string, cases: number): void {
  file(`problems/${id}/solution.ts`, DOUBLER);
  for (let n = 1; n <= cases; n++)
    for (const [suffix, value] of [
      ["in", n],
      ["out", 2 * n],
    ])
      file(`fixtures/${id}/${n}.${suffix}`, `${value}\n`);
}

function judging(id: string, expected: string): Measure {
  return () => {
    const sample = timed([...TSJUDGE, "judge", id, "--root", WORKSPACE]);
    if (!readFileSync(OUTPUT, "utf8").includes(expected))
      throw new Error(`judge ${id} did not say ${expected}`);
    return sample;
  };
}

/** Findings follow a failure's verdict, and the wait for them is not the comparison's cost. */
function toVerdict(id: string, expected: string): Measure {
  return async () => {
    const startedAt = performance.now();
    const judging = spawn(TSJUDGE[0], [TSJUDGE[1], "judge", id, "--root", WORKSPACE], { env: ENV });
    let [printed, wallMs] = ["", NaN];
    judging.stdout.on("data", (data: Buffer) => {
      printed += data.toString();
      if (Number.isNaN(wallMs) && printed.includes(" passed")) wallMs = performance.now() - startedAt;
    });
    await once(judging, "close");
    if (!printed.includes(expected)) throw new Error(`judge ${id} did not say ${expected}`);
    return wallOnly(wallMs);
  };
}

/** A solution that does nothing but print, so that the comparison is as large a share as it can be. */
function printingProblem(id: string, line: string, blocks: number, answer: Buffer): void {
  file(
    `problems/${id}/solution.ts`,
    `import { writeSync } from "node:fs";\nconst block = Buffer.from(${JSON.stringify(line)}.repeat(16384));\nfor (let i = 0; i < ${blocks}; i++) writeSync(1, block);\n`,
  );
  file(`fixtures/${id}/1.in`, "\n");
  file(`fixtures/${id}/1.out`, answer.at(-1) === 10 ? answer : Buffer.concat([answer, Buffer.from("\n")]));
}

async function saveToVerdict(bench: Bench): Promise<Measure> {
  doublingProblem("watched", 1);
  const watcher = spawn(TSJUDGE[0], [TSJUDGE[1], "watch", "watched", "--root", WORKSPACE], {
    env: ENV,
    stdio: ["ignore", "pipe", "inherit"],
  });
  bench.cleanUps.push(() => watcher.kill());
  let printed = "";
  watcher.stdout.on("data", (data: Buffer) => (printed += data.toString()));
  async function until(text: string): Promise<void> {
    while (!printed.includes(text)) await once(watcher.stdout, "data");
  }
  await until("Watching");
  let saves = 0;
  return async () => {
    // Every other save is wrong, so a verdict cannot be an old one.
    const isRight = ++saves % 2 === 0;
    const draft = file("draft", `${DOUBLER}${isRight ? "console.error" : "console.log"}(${saves});\n`);
    await setTimeout(200);
    printed = "";
    const savedAt = performance.now();
    renameSync(draft, join(WORKSPACE, "problems", "watched", "solution.ts"));
    await until(isRight ? "  AC " : "  WA ");
    const sample = wallOnly(performance.now() - savedAt);
    await until("Watching");
    return sample;
  };
}

export const judge: Section = async (bench) => {
  doublingProblem("tiny-1", 1);
  for (const cases of [100, 1000]) doublingProblem(`tiny-${cases}`, cases);
  const moves = Buffer.from("1 3\n".repeat(2 ** 20));
  printingProblem("right", "1 3\n", 64, moves);
  printingProblem("wrong", "1 3\n", 64, moves.fill("2", 4 * 699_999, 4 * 699_999 + 1));
  const longLine = Buffer.from("1234567 ".repeat(400 * 16_384));
  printingProblem("right-line", "1234567 ", 400, longLine);
  printingProblem(
    "wrong-line",
    "1234567 ",
    400,
    longLine.fill("0", longLine.length - 2, longLine.length - 1),
  );
  // The trailing space forces every byte through the rules, past the native fast path.
  printingProblem("huge", "1234567 \n", 800, Buffer.from("1234567\n".repeat(800 * 16_384)));
  const script = join(WORK, "doubler.js");
  timed([...TSJUDGE, "bundle", "tiny-100", "--root", WORKSPACE, "--out", script]);
  const loop = 'for input in "$1"/*.in; do "$2" --stack-size=65536 "$3" < "$input" || exit 1; done';

  const empty = bench.addEmptyNode();
  const one = bench.add(judging("tiny-1", "1 of 1"));
  const watched = bench.add(await saveToVerdict(bench));
  const right = bench.add(toVerdict("right", "1 of 1"));
  const wrong = bench.add(toVerdict("wrong", "line 700000"));
  const rightLine = bench.add(toVerdict("right-line", "1 of 1"), 3);
  const wrongLine = bench.add(toVerdict("wrong-line", "line 1, column"), 3);
  const huge = bench.add(judging("huge", "1 of 1"), 7);
  const shell = bench.add(
    () => timed(["sh", "-c", loop, "sh", join(WORKSPACE, "fixtures", "tiny-100"), process.execPath, script]),
    3,
  );
  const hundred = bench.add(judging("tiny-100", "100 of 100"), 3);
  const thousand = bench.add(judging("tiny-1000", "1000 of 1,000"), 7);
  return () => [
    ratio("judge one tiny case / empty node", one().wallMs, empty().wallMs, { atMost: 4 }),
    ratio("watch, save to verdict / empty node", watched().wallMs, empty().wallMs, { atMost: 2.5 }),
    ratio("wrong line 700,000 / passing", wrong().wallMs, right().wallMs, { atMost: 1.2 }),
    ratio("wrong end of a 50 MB line / passing", wrongLine().wallMs, rightLine().wallMs, { atMost: 1.5 }),
    { label: "harness memory, 100 MB answer", value: huge().memoryMb, unit: "MB", atMost: 150 },
    ratio("100 cases / serial shell loop", hundred().wallMs, shell().wallMs, { atMost: 0.7 }),
    ratio("1,000 cases / 100 cases", thousand().wallMs, hundred().wallMs, { atMost: 11 }),
  ];
};
