// What carrying a dialogue costs, against the same two programs joined by bare pipes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { OUTPUT, TSJUDGE, WORK, ratio, timed, workFile, type Section } from "./bench.ts";

const EXCHANGES = 100_000;

const TALK = `const fs = require("fs");
const bytes = Buffer.alloc(64);
const hear = () => Number(bytes.toString("latin1", 0, fs.readSync(0, bytes)));
const say = (number) => fs.writeSync(1, number + "\\n");
`;
const SOLUTION = `${TALK}for (let n = hear(); n > 0; n = hear()) say(2 * n);`;
const INTERACTOR = `${TALK}for (let n = ${EXCHANGES}; n > 0; n--) {
  say(n);
  if (hear() !== 2 * n) process.exit(43);
}
say(0);
process.exit(42);`;

const BARE = 'rm -f "$1"; mkfifo "$1"; "$2" "$3" < "$1" | "$2" "$4" > "$1"';

export const dialogue: Section = (bench) => {
  const file = (path: string, text: string): string => workFile(join("dialogue", path), text);
  const solution = file("problems/p/solution.cjs", SOLUTION);
  const interactor = file("problems/p/interactor.cjs", INTERACTOR);
  const settings = { timeLimitMs: 20_000, interactor: { file: "interactor.cjs", protocol: "kattis" } };
  file("problems/p/problem.json", JSON.stringify(settings));
  file("fixtures/p/1.in", "\n");

  const pipe = join(WORK, "dialogue", "pipe");
  const bare = bench.add(
    () => timed(["sh", "-c", BARE, "sh", pipe, process.execPath, solution, interactor], undefined, 42),
    3,
  );
  const judged = bench.add(() => {
    const sample = timed([...TSJUDGE, "judge", "p", "--root", join(WORK, "dialogue")]);
    if (!readFileSync(OUTPUT, "utf8").includes("1 of 1")) throw new Error("the dialogue was not accepted");
    return sample;
  }, 3);
  return () => [ratio("100,000 exchanges / bare pipes", judged().wallMs, bare().wallMs, { atMost: 2 })];
};
