// Runs the bundles and the harness on Windows Node under Wine, more widely than the slow suite has time for.
import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { replaceFile } from "../harness/base/files/disk.ts";
import { ROOT } from "./runtimes.ts";
import {
  WINDOWS_NODE,
  WORK,
  WORKSPACE,
  installWindows,
  startAfresh,
  tsjudgeUnderWine,
  wine,
} from "./under-wine.ts";

const BROKEN = join(ROOT, "harness", "front", "cli", "broken", "programs");

const NOT_UNDER_WINE: Record<string, string> = {
  "deep-recursion.ac.js": "node.exe has an 8 MB stack; the clamp is checked instead",
  "buffers.mle.js": "Wine has no PowerShell to sample a runaway with",
  "heap.mle.js": "Wine has no PowerShell to sample a runaway with",
};

let failures = 0;

function check(label: string, output: string, expected: string): void {
  const passed = output.includes(expected);
  if (!passed) failures++;
  console.log(
    passed ? `ok    ${label}` : `FAIL  ${label}: expected ${JSON.stringify(expected)} in\n${output}`,
  );
}

function tsjudge(words: string[], input?: string): string {
  return tsjudgeUnderWine(words, input).output;
}

/** From one line of bounds to the line that overflows. */
function checkPrediction(): void {
  const solution =
    'import { readInt } from "../lib/reader.ts";\r\nconsole.log((readInt() * readInt()) % 1_000_000_007);\r\n';
  replaceFile(join(WORKSPACE, "problems", "곱", "solution.ts"), solution);
  replaceFile(join(WORKSPACE, "fixtures", "곱", "1.in"), "3 4\r\n");
  replaceFile(join(WORKSPACE, "fixtures", "곱", "1.out"), "12\r\n");
  check("cases", tsjudge(["cases", "곱", "A=1..1e9", "B=1..1e9"]), "cases.ts");
  check("the checked run", tsjudge(["bundle", "곱"]), "passed 2^53");
}

function setUp(): void {
  installWindows();
  startAfresh();
  for (const name of ["problems", "fixtures"])
    cpSync(join(ROOT, name), join(WORKSPACE, name), { recursive: true });
  cpSync(BROKEN, join(WORKSPACE, "broken"), { recursive: true });
  replaceFile(
    join(WORKSPACE, "problems", "p", "problem.json"),
    JSON.stringify({ timeLimitMs: 1000, extraTime: false, memoryLimitMb: 64, outputLimitMb: 1 }),
  );
  replaceFile(join(WORKSPACE, "fixtures", "p", "1.in"), "21\r\n");
  replaceFile(join(WORKSPACE, "fixtures", "p", "1.out"), "42\r\n");
}

function checkBundles(): void {
  for (const id of readdirSync(join(ROOT, "fixtures")).filter((name) => /^\d+$/.test(name))) {
    const bundle = join(WORK, `${id}.js`);
    spawnSync(process.execPath, [join(ROOT, "scripts", "tsjudge.cjs"), "bundle", id, "--out", bundle], {
      cwd: ROOT,
    });
    const [input, answer] = ["in", "out"].map((suffix) =>
      readFileSync(join(ROOT, "fixtures", id, `sample-1.${suffix}`), "utf8"),
    );
    check(
      `bundle ${id}`,
      `<${wine([WINDOWS_NODE, bundle], input.replaceAll("\n", "\r\n")).output}>`,
      `<${answer}>`,
    );
  }
}

function checkHarness(): void {
  for (const name of readdirSync(BROKEN).filter((each) => /\.[cm]?[jt]s$/.test(each))) {
    if (name in NOT_UNDER_WINE) console.log(`skip  ${name}: ${NOT_UNDER_WINE[name]}`);
    else
      check(
        name,
        tsjudge(["judge", "p", "--solution", `broken\\${name}`]),
        `\n${name.split(".")[1].toUpperCase()}  `,
      );
  }
  check(
    "the stack is clamped",
    tsjudge(["judge", "p", "--solution", "broken\\deep-recursion.ac.js"]),
    "clamped to 7 MB",
  );
  check("judge", tsjudge(["judge", "11729"]), "6 of 6 cases passed");
  check("an interactive problem", tsjudge(["judge", "guess"]), "\nAC  ");
  check("a function problem", tsjudge(["judge", "count-pairs"]), "\nAC  ");
  check("try", tsjudge(["try", "11729"], "1\r\n"), "1\n1 3\n");
  check("explain", tsjudge(["explain", "11729"]), "Move disk 4 from peg 1 to peg 3");
  check(
    "stress",
    tsjudge(["stress", "1992", "--seed", "1", "--solution", "problems\\1992\\wrong\\swapped-quadrants.ts"]),
    "Saved as",
  );
  check("import", tsjudge(["import", "p", "fixtures\\1074"]), "Added 10 cases");
  tsjudge(["bundle", "11729"]);
  check(
    "bundle gives the same bytes",
    readFileSync(join(WORKSPACE, "dist", "11729.js"), "utf8"),
    readFileSync(join(WORK, "11729.js"), "utf8"),
  );
}

spawnSync(process.execPath, [join(ROOT, "scripts", "tsjudge.cjs"), "--version"]);
setUp();
checkBundles();
checkHarness();
checkPrediction();
process.exitCode = failures > 0 ? 1 : 0;
