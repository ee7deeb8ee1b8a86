// What each judge does, as data. docs/judges.md says how well each fact is known.
import type { Language } from "./languages.ts";
import { KB } from "./units.ts";

export const JUDGES = ["boj", "atcoder", "codeforces", "kattis", "dmoj", "programmers", "other"] as const;
export const COMPARISONS = ["boj", "lines", "tokens", "exact"] as const;

export type Comparison = (typeof COMPARISONS)[number];

interface Bonus {
  timeFactor: number;
  extraMs: number;
  memoryFactor: number;
  extraMb: number;
}

export interface Profile {
  name: string;
  nodeVersion: string;
  nodeStack: { mb: number } | "memory limit" | "default";
  sourceLimit: { size: number; unit: "byte" | "character" };
  outputLimitMb?: number;
  /** Where standard error has a limit of its own. */
  stderrLimitMb?: number;
  comparison: Comparison;
  caseSensitive: boolean;
  bonuses: Partial<Record<Language, Bonus>>;
  /** What follows the script on Node's command line. */
  nodeArguments?: string[];
  /** After our own, so that a `-std` here wins. */
  cppFlags?: string[];
  javaStackMb?: number;
  /** The class that it runs: one of this name, or the public one. Either must be in no package. */
  javaClass?: "Main" | "public";
  /** The problems on which "/dev/stdin" cannot be opened. */
  deniesDevStdin?: string[];
  /** Whether solutions that open "./dev/stdin" are accepted there. */
  relativeDevStdin?: boolean;
  /** How much of Node's resident size, mostly its mapped binary, the judge leaves out of its figure. */
  uncountedNodeMb?: number;
  /** The limits of a problem that states none. */
  defaultLimits?: { timeLimitMs: number; memoryLimitMb: number };
  /** The function that the judge calls, in place of giving standard input. */
  function?: string;
  /** Some of its tests have a far tighter time limit than the stated one. */
  timesEfficiency?: boolean;
}

/** For a judge of which nothing is known: the strictest figures of the others. */
const STRICTEST: Profile = {
  name: "the judge",
  nodeVersion: "15.8.0",
  nodeStack: "default",
  sourceLimit: { size: 64 * KB, unit: "byte" },
  comparison: "tokens",
  caseSensitive: true,
  bonuses: {},
};

export const PROFILES: Record<(typeof JUDGES)[number], Profile> = {
  boj: {
    ...STRICTEST,
    name: "BOJ",
    nodeVersion: "16.13.1",
    nodeStack: { mb: 64 },
    sourceLimit: { size: 512 * KB, unit: "byte" },
    comparison: "boj",
    bonuses: {
      node: { timeFactor: 3, extraMs: 2000, memoryFactor: 2, extraMb: 0 },
      python: { timeFactor: 3, extraMs: 2000, memoryFactor: 2, extraMb: 32 },
      java: { timeFactor: 2, extraMs: 1000, memoryFactor: 2, extraMb: 16 },
    },
    javaStackMb: 512,
    javaClass: "Main",
    deniesDevStdin: ["14681"],
    relativeDevStdin: true,
    uncountedNodeMb: 27,
  },
  atcoder: {
    ...STRICTEST,
    name: "AtCoder",
    nodeVersion: "22.19.0",
    nodeStack: "memory limit",
    nodeArguments: ["ONLINE_JUDGE", "ATCODER"],
    sourceLimit: { size: 512 * KB, unit: "byte" },
  },
  codeforces: { ...STRICTEST, name: "Codeforces" },
  kattis: {
    ...STRICTEST,
    name: "Kattis",
    nodeVersion: "18.13.0",
    sourceLimit: { size: 128 * KB, unit: "byte" },
    outputLimitMb: 8,
    caseSensitive: false,
    cppFlags: ["-std=gnu++2b"],
  },
  dmoj: {
    ...STRICTEST,
    name: "DMOJ",
    nodeVersion: "20.0.0",
    sourceLimit: { size: 65_536, unit: "character" },
    outputLimitMb: 24,
    stderrLimitMb: 1,
    comparison: "lines",
    cppFlags: ["-fmax-errors=5"],
    javaStackMb: 128,
    javaClass: "public",
  },
  programmers: {
    ...STRICTEST,
    name: "Programmers",
    nodeVersion: "16.13.1",
    defaultLimits: { timeLimitMs: 10_000, memoryLimitMb: 1024 },
    function: "solution",
    timesEfficiency: true,
  },
  other: STRICTEST,
};

/** The size of a source text, in the unit of the judge's limit. */
export function sourceSize(code: string, { sourceLimit }: Profile): number {
  return sourceLimit.unit === "byte" ? Buffer.byteLength(code) : Array.from(code).length;
}

/** A judge takes up to this many times as long as a desktop, so a pass with less margin gets a warning. */
export const SLOWER_JUDGE_FACTOR = 2.4;
