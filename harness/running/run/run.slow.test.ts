import { spawn, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { runtimePath } from "../../../scripts/runtimes.ts";
import { DOUBLE, LAUNCHER, has, onLinux, run } from "../../../scripts/testing/command.ts";
import { burning, doubling, folder } from "../../../scripts/testing/workspace.ts";
import { laneCount } from "./lanes.ts";

const DEEP = "const depth = (n) => (n === 0 ? 0 : 1 + depth(n - 1)); console.log(depth(300000) - 299958);";
const solving = (code, settings = {}) =>
  doubling({ "problems/p/solution.js": code, "problems/p/problem.json": settings });

test.skipIf(!onLinux || !has("time"))(
  "memory is the solution's own, within 10% of GNU time, however large the harness is",
  async () => {
    const workspace = solving("Buffer.alloc(80 << 20, 1); console.log(42);").write({
      "fat.cjs": "globalThis.fat = Buffer.alloc(300 << 20, 1);",
    });
    const { json } = await run([process.execPath, "-r", "./fat.cjs", LAUNCHER, "judge", "--json"], {
      cwd: workspace.root,
    });
    const { stderr } = await run([
      "time",
      "-f",
      "%M",
      process.execPath,
      workspace.path("problems/p/solution.js"),
    ]);
    expect(Math.abs(json().problems[0].cases[0].memoryKb / Number(stderr) - 1)).toBeLessThan(0.1);
  },
);

test("time is CPU time: waiting is not counted", async () => {
  const { cases } = await solving("setTimeout(() => console.log(42), 1200);", {
    timeLimitMs: 1000,
    extraTime: false,
  }).judge();
  expect(cases[0].verdict).toBe("AC");
  expect(cases[0].wallMs).toBeGreaterThan(1200);
});

test("a pass with little margin is pointed out, as is one console.log per line", async () => {
  const narrow = await solving(burning(900) + DOUBLE, { timeLimitMs: 2000, extraTime: false }).judge();
  expect(narrow).toMatchObject({ verdict: "AC", notes: [expect.stringContaining("Little margin")] });
  const chatty = await solving('console.log(42); for (let i = 0; i < 110000; i++) console.log("");').judge();
  expect(chatty.notes).toEqual([expect.stringContaining("console.log per line")]);
});

test("so is a pass close to the memory limit", async () => {
  const workspace = solving("Buffer.alloc(400 << 20, 1); console.log(42);", { memoryLimitMb: 235 });
  expect(await workspace.judge()).toMatchObject({
    verdict: "AC",
    notes: [expect.stringContaining("90% of the 470 MB")],
  });
});

const TWO_CASES = { "fixtures/p/2.in": "21", "fixtures/p/2.out": "42" };
const ONE_SECOND = { timeLimitMs: 1000, extraTime: false };

test.skipIf(laneCount(512) < 2)("a case that is slow only in company is run again alone", async () => {
  const meeting = folder();
  // The first two runs wait for each other and then spin. A later one answers.
  const shy = `const fs = require("fs"), folder = ${JSON.stringify(meeting.root)};
    const isLate = fs.readdirSync(folder).length >= 2;
    fs.writeFileSync(folder + "/" + process.pid, "");
    if (isLate) console.log(42);
    else setInterval(() => { if (fs.readdirSync(folder).length >= 2) for (;;); }, 20);`;
  expect((await solving(shy, ONE_SECOND).write(TWO_CASES).judge()).verdict).toBe("AC");
  expect(meeting.list(".")).toHaveLength(4);
});

test("a case that is just over the limit is TLE, though company earns it some patience", async () => {
  const { cases } = await solving(burning(1100) + DOUBLE, ONE_SECOND)
    .write(TWO_CASES)
    .judge();
  expect(cases).toMatchObject([{ verdict: "TLE" }, { verdict: "TLE" }]);
});

test.skipIf(!onLinux)("deep recursion passes or overflows as on each judge", async () => {
  const verdicts = [];
  for (const judge of ["boj", "atcoder", "codeforces", "kattis", "dmoj"])
    verdicts.push((await solving(DEEP, { judge }).judge()).verdict);
  expect(verdicts).toEqual(["AC", "AC", "RE", "RE", "RE"]);
});

test.skipIf(!onLinux)("where the OS cannot give the stack, an overflow says so", async () => {
  const { stdout } = await run(
    ["sh", "-c", 'ulimit -s 8192; exec "$@"', "sh", process.execPath, LAUNCHER, "judge"],
    { cwd: solving(DEEP).root },
  );
  expect(stdout).toMatch(/Maximum call stack[^]*clamped to 7 MB/);
  expect(stdout.match(/at depth/g)).toHaveLength(1);
});

test.skipIf(!existsSync(runtimePath("16.13.1")))("--node judges on another runtime", async () => {
  const workspace = solving("console.log([42].toSorted()[0]);");
  expect((await workspace.judge()).verdict).toBe("AC");
  expect((await workspace.judge("--node", runtimePath("16.13.1"))).cases[0].message).toContain(
    "toSorted is not a function",
  );
});

describe.skipIf(!onLinux)("nothing outlives a run", () => {
  const isAlive = (pid) =>
    existsSync(`/proc/${pid}`) && !readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z");

  test.each(["its own end", "its own end, detached", "SIGINT", "SIGTERM", "SIGKILL"])(
    "after %s",
    async (ending) => {
      const [temporary, notes] = [folder(), folder()];
      const signal = ending.startsWith("SIG") ? ending : undefined;
      const judging = solving(`
      const child = require("child_process").spawn("sleep", ["100"], { stdio: "inherit", detached: ${ending.includes("detached")} });
      require("fs").writeFileSync(${JSON.stringify(notes.path("pids"))}, process.pid + " " + child.pid);
      ${signal ? "" : "console.log(42); process.exit();"}`).start(["judge"], {
        env: { TMPDIR: temporary.root },
      });
      await vi.waitFor(() => expect(notes.read("pids")).toContain(" "), 20_000);
      if (signal) judging.child.kill(signal);
      expect((await judging.ended).status).toBe(
        signal ? { SIGINT: 130, SIGTERM: 143, SIGKILL: null }[signal] : 0,
      );
      await vi.waitFor(
        () => expect([...notes.read("pids").split(" ").filter(isAlive), ...temporary.list(".")]).toEqual([]),
        10_000,
      );
    },
  );
});

describe.skipIf(!onLinux)("the path that macOS takes", () => {
  test.each([
    [DEEP, "AC"],
    ["for (const hoard = []; ; ) hoard.push(Buffer.alloc(1 << 22, 1));", "MLE"],
    ["for (;;);", "TLE"],
  ])("%s is %s", async (code, verdict) => {
    const workspace = solving(code, { timeLimitMs: 1500, extraTime: false, memoryLimitMb: 64 });
    workspace.write({ "darwin.cjs": 'Object.defineProperty(process, "platform", { value: "darwin" });' });
    // macOS's hard limit on the stack is just under 64 MB.
    const argv = [
      "sh",
      "-c",
      'ulimit -s 65520; exec "$@"',
      "sh",
      process.execPath,
      "-r",
      "./darwin.cjs",
      LAUNCHER,
      "judge",
      "--json",
    ];
    expect((await run(argv, { cwd: workspace.root })).json().problems[0].verdict).toBe(verdict);
  });
});

test.skipIf(!onLinux || !has("g++")).each([
  [
    "cpp",
    '#include <cstdio>\n#include <cstring>\n#include <unistd.h>\nchar big[12 << 20];\nint main() { memset(big, getchar(), sizeof big); write(1, "42", 2); _exit(big[99] == 0); }',
    12,
  ],
  ["py", 'import os\nos.write(1, b"42")\nbig = b"x" * (30 << 20)\nos._exit(0)', 32],
])("a short peak in .%s is MLE every time", async (extension, code, memoryLimitMb) => {
  const workspace = doubling({
    [`problems/p/solution.${extension}`]: code,
    "problems/p/problem.json": { judge: "atcoder", memoryLimitMb },
  });
  for (let n = 2; n <= 12; n++)
    workspace.write({ [`fixtures/p/${n}.in`]: "21", [`fixtures/p/${n}.out`]: "42" });
  expect((await workspace.judge()).cases.map(({ verdict }) => verdict)).toEqual(Array(12).fill("MLE"));
});

test.skipIf(!onLinux || !has("taskset"))("waiting for a core is not the program's time", async () => {
  const workspace = solving(burning(400) + DOUBLE, { timeLimitMs: 500, extraTime: false });
  const [core] = /(?<=Cpus_allowed_list:\s*)\d+/.exec(readFileSync("/proc/self/status", "utf8"));
  // Each in a session of its own, since the scheduler shares a core between sessions first.
  const spin = ["-c", core, "timeout", "60", "sh", "-c", "while :; do :; done"];
  const loops = Array.from({ length: 7 }, () => spawn("taskset", spin, { detached: true, stdio: "ignore" }));
  onTestFinished(() => loops.forEach(({ pid }) => process.kill(-Number(pid), "SIGKILL")));
  const { json } = await run(["taskset", "-c", core, process.execPath, LAUNCHER, "judge", "--json"], {
    cwd: workspace.root,
  });
  const [{ verdict, wallMs }] = json().problems[0].cases;
  expect([verdict, wallMs > 2000]).toEqual(["AC", true]);
});

const canMount =
  onLinux && spawnSync("unshare", ["-rm", "mount", "-t", "tmpfs", "none", tmpdir()]).status === 0;

test.skipIf(!canMount || !has("g++"))(
  "a full disk is JE, and leaves no cut answer in the cache",
  async () => {
    const printing = (value) =>
      `#include <cstdio>\nint main() { for (int i = 0; i < 200000; i++) printf("%d\\n", ${value}); }`;
    const workspace = folder({
      "problems/p/reference.cpp": printing("i"),
      "problems/p/solution.cpp": printing("i < 100000 ? i : -1"),
      "problems/p/cases.ts": "export default { large: { big: () => [1] } };",
      "fixtures/.keep": "",
      "small/.keep": "",
    });
    const onSmallDisk = 'mount -t tmpfs -o size=256k none small && TMPDIR="$PWD/small" exec "$@"';
    const argv = [
      "unshare",
      "-rm",
      "sh",
      "-c",
      onSmallDisk,
      "sh",
      process.execPath,
      LAUNCHER,
      "judge",
      "--json",
    ];
    const { verdict, message, cases } = (await run(argv, { cwd: workspace.root })).json().problems[0];
    expect([verdict, message ?? cases[0].message]).toEqual([
      "JE",
      expect.stringMatching(/disk that holds .*small is full/),
    ]);
    expect((await workspace.judge()).verdict).toBe("WA");
    expect((await workspace.judge("p", "--solution", "problems/p/reference.cpp")).verdict).toBe("AC");
  },
);

test.skipIf(!canMount)("a full TSJUDGE_HOME is named, and not the temporary folder", async () => {
  const workspace = folder({
    "catalog/testcase/boj/31000/correct_a.js": 'console.log("1".repeat(1e6));',
    "catalog/testcase/boj/31000/generator_a.js": "console.log(process.argv[2]);",
    "problems/31000/solution.js": 'console.log("1".repeat(1e6));',
    "fixtures/31000/1.in": "1",
    "fixtures/31000/1.out": "1".repeat(1e6),
    "small/.keep": "",
  });
  const onSmallDisk =
    'mount -t tmpfs -o size=256k none small && export TSJUDGE_HOME="$PWD/small" && "$@" catalog catalog && exec "$@" bundle 31000';
  const argv = ["unshare", "-rm", "sh", "-c", onSmallDisk, "sh", process.execPath, LAUNCHER];
  expect(await run(argv, { cwd: workspace.root })).toMatchObject({
    status: 2,
    all: expect.stringMatching(/disk that holds .*small\/\S+ is full/),
  });
});

test.skipIf(!onLinux).each([
  ["ulimit -t 2", "while (process.cpuUsage().user < 3e6); console.log(42);"],
  ["ulimit -v 1000000", "console.log(Array.from({ length: 42 }, () => Array(1e6).fill(0.5)).length);"],
])("a right solution that an inherited %s stops is JE, and that is named", async (limit, solution) => {
  const workspace = folder({
    "problems/p/solution.js": solution,
    "fixtures/p/1.in": "21",
    "fixtures/p/1.out": "42",
  });
  const argv = ["sh", "-c", `${limit} && exec "$@"`, "sh", process.execPath, LAUNCHER, "judge", "--json"];
  const { verdict, message, cases } = (await run(argv, { cwd: workspace.root })).json().problems[0];
  expect([verdict, message ?? cases[0].message]).toEqual(["JE", expect.stringContaining(limit)]);
});
