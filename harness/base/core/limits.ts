import { say } from "./language.ts";
import type { Language } from "./languages.ts";
import { profileOf, type Settings } from "./settings.ts";
import { MB, seconds } from "./units.ts";

export interface Limits {
  cpuMs: number;
  /** For CPU time and sleep together. It catches a program that waits for ever. */
  wallMs: number;
  memoryMb: number;
  /** How far our figure may pass `memoryMb`, because the judge counts less of the runtime. */
  uncountedMb?: number;
  outputBytes: number;
  /** Absent where it is the same as `outputBytes`. */
  stderrBytes?: number;
  /** Absent where the runtime keeps its own default. */
  stackMb?: number;
  /** Whether the input can also be opened as "./dev/stdin". */
  relativeDevStdin?: boolean;
  /** What the judge puts on a solution's command line. */
  args?: string[];
}

export interface AppliedLimits extends Limits {
  /** How the limit came about, such as "5 s (1 s x 3 + 2 s)". */
  timeRule: string;
  memoryRule: string;
}

/** The limits as the problem's page prints them, or is taken to where problem.json does not say. */
export function statedLimits(settings: Settings): { timeLimitMs: number; memoryLimitMb: number } {
  const defaults = profileOf(settings).defaultLimits ?? { timeLimitMs: 2000, memoryLimitMb: 256 };
  const { timeLimitMs = defaults.timeLimitMs, memoryLimitMb = defaults.memoryLimitMb } = settings;
  return { timeLimitMs, memoryLimitMb };
}

/** For references, brute forces on small inputs and checkers, which the problem's limits do not bind. */
export const HELPER_LIMITS: Limits = {
  cpuMs: 60_000,
  wallMs: 120_000,
  memoryMb: 4096,
  outputBytes: 1024 * MB,
  stackMb: 256,
  relativeDevStdin: true,
};

/** For a person at a debugger. The stack and the surroundings stay the judge's. */
export function unlimited(limits: Limits): Limits {
  const sizes = { memoryMb: Infinity, outputBytes: Infinity, stderrBytes: Infinity };
  return withTime({ ...limits, ...sizes }, Infinity);
}

export function withTime(limits: Limits, cpuMs: number): Limits {
  return { ...limits, cpuMs, wallMs: 2 * cpuMs + 1000 };
}

export function limitsFor(settings: Settings, language: Language, answerBytes = 0): AppliedLimits {
  const { timeLimitMs, memoryLimitMb } = statedLimits(settings);
  const { extraTime = true, extraMemory = true } = settings;
  const profile = profileOf(settings);
  const { bonuses, nodeStack, javaStackMb = 64, outputLimitMb, stderrLimitMb, relativeDevStdin } = profile;
  const bonus = bonuses[language];

  let cpuMs = timeLimitMs;
  let timeRule = seconds(cpuMs) + (bonus ? say.noExtraTime` (no extra time)` : "");
  if (bonus && extraTime) {
    cpuMs = timeLimitMs * bonus.timeFactor + bonus.extraMs;
    timeRule = `${seconds(cpuMs)} (${seconds(timeLimitMs)} x ${bonus.timeFactor} + ${seconds(bonus.extraMs)})`;
  }

  let memoryMb = memoryLimitMb;
  let memoryRule = `${memoryMb} MB${bonus ? say.noExtraMemory` (no extra memory)` : ""}`;
  if (bonus && extraMemory) {
    memoryMb = memoryLimitMb * bonus.memoryFactor + bonus.extraMb;
    memoryRule = `${memoryMb} MB (${memoryLimitMb} MB x ${bonus.memoryFactor}${bonus.extraMb > 0 ? ` + ${bonus.extraMb} MB` : ""})`;
  }

  let stackMb: number | undefined;
  if (language !== "node") stackMb = settings.stackMb ?? (language === "java" ? javaStackMb : memoryMb);
  else if (nodeStack !== "default") stackMb = nodeStack === "memory limit" ? memoryMb : nodeStack.mb;

  const outputBytes =
    outputLimitMb === undefined ? Math.max(64 * MB, 2 * answerBytes) : Math.floor(outputLimitMb * MB);
  const stderrBytes = stderrLimitMb && stderrLimitMb * MB;
  const limits = { cpuMs, wallMs: 0, memoryMb, outputBytes, stderrBytes, stackMb, relativeDevStdin };
  const forNode = language === "node" && {
    uncountedMb: profile.uncountedNodeMb,
    args: profile.nodeArguments,
  };
  return { ...withTime({ ...limits, ...forNode }, cpuMs), timeRule, memoryRule };
}
