// A problem being judged: a heading, a row per case as results arrive, and a summary.
import type { AppliedLimits } from "../../base/core/limits.ts";
import { profileOf } from "../../base/core/settings.ts";
import { clipped } from "../../base/core/text.ts";
import { counted } from "../../base/core/units.ts";
import { VERDICTS, type Verdict } from "../../base/core/verdict.ts";
import { shown } from "../../base/files/paths.ts";
import { hasFailed, type Attempt, type CaseResult } from "../../verdict/judge/attempt.ts";
import type { JudgeEvents, ProblemResult } from "../../verdict/judge/judge.ts";
import type { Program } from "../../running/run/program.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { accountText } from "./account.ts";
import { failureDetails, headline, debugBlock } from "./failure.ts";
import {
  indented,
  oneLine,
  labelled,
  padded,
  paint,
  verdictLabel,
  widthOf,
  verdictTitle,
  type Screen,
} from "./style.ts";
import { say } from "../../base/core/language.ts";

/** Past this many cases, passes get no row. */
const MOST_ROWS = 30;
const MOST_FAILED_ROWS = 10;
const MOST_DEBUG_BLOCKS = 3;

function memoryText({ memoryKb, memorySampled }: Attempt): string {
  if (memoryKb === 0) return "? MB";
  return `${memorySampled ? "~" : ""}${(memoryKb / 1024).toFixed(1)} MB`;
}

function nameText(name: string): string {
  return oneLine(clipped(name, 48));
}

export class JudgeView implements JudgeEvents {
  private order: string[] = [];
  private readonly arrived = new Map<string, Attempt>();
  private readonly explained = new Set<Verdict | undefined>();
  private nameWidth = 0;
  private listed = 0;
  private failed = 0;
  private debugBlocks = 0;

  constructor(
    private readonly screen: Screen,
    private readonly problem: Pick<Problem, "id" | "settings">,
  ) {}

  readonly onStart = (program: Program, limits: AppliedLimits, caseNames: string[]): void => {
    this.order = caseNames;
    this.nameWidth = caseNames.reduce((widest, name) => Math.max(widest, widthOf(nameText(name))), 0);
    const { settings } = this.problem;
    const rules =
      settings.judge === "other"
        ? say.theLimits`The limits: ${limits.timeRule}, ${limits.memoryRule}`
        : say.judgeLimits`${profileOf(settings).name} limits: ${limits.timeRule}, ${limits.memoryRule}`;
    this.screen.print(`${this.title()}  ${shown(program.source)}\n${paint("dim", rules)}`);
    this.showProgress();
  };

  readonly onGenerate = (name: string): void =>
    this.screen.status(say.generating`generating ${nameText(name)} (only once)`);

  readonly onCase = (result: Attempt): void => {
    this.arrived.set(result.name, result);
    while (this.arrived.has(this.order[this.listed])) this.list(this.arrived.get(this.order[this.listed++])!);
    this.showProgress();
  };

  finish(result: ProblemResult): void {
    const { screen } = this;
    screen.status("");
    if (this.order.length === 0) screen.print(this.title());
    if (this.order.length > MOST_ROWS && this.failed > MOST_FAILED_ROWS)
      screen.print(say.moreFailed`  … and ${this.failed - MOST_FAILED_ROWS} more that failed`);
    if (result.obstacle) screen.print(indented(accountText(result.obstacle), "  "));
    for (const note of result.notes) screen.print(labelled("note", note));
    screen.print(
      `${verdictTitle(result.verdict)}  ${result.obstacle || result.cases.length === 0 ? say.noneJudged`no case was judged` : this.summary(result.cases)}`,
    );
  }

  private title(): string {
    const { id, settings } = this.problem;
    return paint("bold", oneLine(clipped(settings.title ? `${id} ${settings.title}` : id, 100)));
  }

  private showProgress(): void {
    this.screen.status(
      say.progress`${this.arrived.size}/${this.order.length} judged${this.failed > 0 ? say.failedSoFar`, ${this.failed} failed` : ""}`,
    );
  }

  private list(result: Attempt): void {
    const { screen } = this;
    const { verdict } = result;
    const passed = !hasFailed(result);
    if (!passed) this.failed++;
    // One failure of each kind is explained in full; more of the same would only push it off the screen.
    const explain = !passed && !this.explained.has(verdict);
    const debug = result.stderr !== undefined && (explain || this.debugBlocks++ < MOST_DEBUG_BLOCKS);
    if (this.order.length > MOST_ROWS && !explain && !debug && (passed || this.failed > MOST_FAILED_ROWS))
      return;

    const figures =
      result.wallMs === 0 ? "" : `${`${result.cpuMs} ms`.padStart(9)}${memoryText(result).padStart(11)}`;
    const brief = !verdict
      ? `  ${paint("dim", say.nothingToCompare`no answer to check`)}`
      : passed || explain
        ? ""
        : `  ${paint("dim", clipped(headline(result).split("\n")[0], verdict === "JE" ? 300 : 70))}`;
    screen.print(
      `  ${verdict ? verdictLabel(verdict, 3) : "-- "}  ${padded(nameText(result.name), this.nameWidth)}${figures}${brief}`.trimEnd(),
    );
    if (explain) screen.print(indented(failureDetails(result), "       "));
    if (debug) screen.print(indented(debugBlock(result), "       "));
    this.explained.add(verdict);
  }

  private summary(cases: CaseResult[]): string {
    const count = (verdict: Verdict): number => cases.filter((each) => each.verdict === verdict).length;
    const failures = VERDICTS.filter((verdict) => verdict !== "AC" && count(verdict) > 0).map(
      (verdict) => `${count(verdict)} ${verdict}`,
    );
    const slowest = cases.reduce((a, b) => (b.cpuMs > a.cpuMs ? b : a));
    const largest = cases.reduce((a, b) => (b.memoryKb > a.memoryKb ? b : a));
    const tally = say.passed`${count("AC")} of ${counted(cases.length, "case")} passed${failures.length > 0 ? ` (${failures.join(", ")})` : ""}`;
    const sampled = cases.some((each) => each.memorySampled)
      ? say.sampled` (~ is sampled; the true peak may be higher)`
      : "";
    return slowest.wallMs === 0
      ? tally
      : say.tallyAtMost`${tally}, at most ${slowest.cpuMs} ms and ${memoryText(largest)}${sampled}`;
  }
}
