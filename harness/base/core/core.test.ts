import { readFileSync } from "node:fs";
import { toJsonSchema } from "@valibot/to-json-schema";
import fc from "fast-check";
import { expect, test } from "vitest";
import { limitsFor } from "./limits.ts";
import { naturalOrder, safeName } from "./names.ts";
import { failureOf, exitCodeOf, worst } from "./verdict.ts";
import { parseSettings, settingsSchema } from "./settings.ts";

const MB = 2 ** 20;

test("precedence is JE, CE, TLE, MLE, OLE, RE, WA, PE, AC, and no cases is never AC", () => {
  const order = ["JE", "CE", "TLE", "MLE", "OLE", "RE", "WA", "PE", "AC"] as const;
  order.forEach((verdict, index) => expect(worst(order.slice(index).toReversed())).toBe(verdict));
  expect(worst([])).toBe("JE");
  expect(order.map(exitCodeOf)).toEqual([2, 1, 1, 1, 1, 1, 1, 1, 0]);
});

const limits = { cpuMs: 1000, wallMs: 3000, memoryMb: 64, outputBytes: 100 };
const atTheLimits = {
  exitCode: 0,
  killed: false,
  cpuMs: 1000,
  wallMs: 99_000,
  idleMs: 2000,
  memoryKb: 65_536,
  memorySampled: false,
  outputBytes: 100,
  stderrBytes: 100,
  outOfMemory: false,
};

test.each([
  [{}, undefined],
  [{ cpuMs: 1001 }, "TLE"],
  [{ idleMs: 2001 }, "TLE"],
  [{ memoryKb: 65_537 }, "MLE"],
  [{ outOfMemory: true, exitCode: 134 }, "MLE"],
  [{ outputBytes: 101 }, "OLE"],
  [{ stderrBytes: 101 }, "OLE"],
  [{ exitCode: 1 }, "RE"],
  [{ killed: true }, "RE"],
  [{ cpuMs: 1001, memoryKb: 1e6, outputBytes: 101, exitCode: 137 }, "TLE"],
])("a run at every limit but for %j earns %s", (change, verdict) => {
  expect(failureOf({ ...atTheLimits, ...change }, limits)).toBe(verdict);
});

test.each([
  [{}, "node", { cpuMs: 8000, wallMs: 17_000, memoryMb: 512, stackMb: 64, outputBytes: 64 * MB }],
  [{ timeLimitMs: 1000 }, "node", { timeRule: "5 s (1 s x 3 + 2 s)" }],
  [{ timeLimitMs: 500, extraTime: false }, "node", { cpuMs: 500, memoryMb: 512 }],
  [{ extraMemory: false }, "node", { cpuMs: 8000, memoryMb: 256 }],
  [{}, "cpp", { cpuMs: 2000, memoryMb: 256 }],
  [{}, "java", { cpuMs: 5000, memoryMb: 528 }],
  [{}, "python", { cpuMs: 8000, memoryMb: 544 }],
  [{ judge: "atcoder", memoryLimitMb: 1024 }, "node", { cpuMs: 2000, stackMb: 1024 }],
  [{ judge: "codeforces" }, "node", { stackMb: undefined }],
  [{ judge: "codeforces", stackMb: 9 }, "node", { stackMb: 9 }],
  [{}, "java", { stackMb: 512 }],
  [{ judge: "dmoj" }, "java", { stackMb: 128, stderrBytes: MB }],
  [{ judge: "kattis" }, "node", { outputBytes: 8 * MB }],
  [{ judge: "dmoj" }, "node", { outputBytes: 24 * MB }],
] as const)("limits for %j in %s", (settings, language, expected) => {
  expect(limitsFor(settings, language)).toMatchObject(expected);
});

test("the default output limit grows with the answer", () => {
  expect(limitsFor({}, "node", 100 * MB).outputBytes).toBe(200 * MB);
});

test.each([
  [{ timelimit: 1 }, 'unknown field "timelimit". Did you mean timeLimitMs?'],
  [{ timeLimitMs: "1000" }, '"timeLimitMs" must be a number'],
  [{ timeLimitMs: 0 }, '"timeLimitMs" must be a number from 1'],
  [{ judge: "uva" }, '"judge" must be one of boj'],
  [{ tags: [1] }, '"tags.0" must be a string'],
  [{ checker: { file: "c.cpp" } }, '"checker.protocol" is missing'],
  [[], "must hold an object"],
  [null, "must hold an object"],
])("settings %j are refused by name", (json, message) => {
  expect(() => parseSettings(json, "problem.json")).toThrow(message);
});

test("the shipped JSON Schema is current", () => {
  expect(JSON.parse(readFileSync("problems/problem.schema.json", "utf8"))).toEqual(
    toJsonSchema(settingsSchema),
  );
});

test("names sort naturally", () => {
  expect(["10", "b", "2", "A-10", "a-9", "1"].toSorted(naturalOrder)).toEqual([
    "1",
    "2",
    "10",
    "a-9",
    "A-10",
    "b",
  ]);
});

test("any text becomes one harmless path segment", () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: "binary" })), (text) => {
      expect(safeName(text)).not.toMatch(/[\\/:*?"<>|\s\p{Cc}]|^[._-]|\.$/u);
    }),
  );
  expect(["../../x", "NUL", "예제 1"].map(safeName)).toEqual(["x", "NUL_", "예제-1"]);
});
