// A problem being judged: a heading, a row per case as results arrive, and a summary.
import type { AppliedLimits } from "../core/limits.ts";
import type { CaseResult, ProblemResult } from "../core/results.ts";
import { profileOf } from "../core/settings.ts";
import { clipped } from "../core/text.ts";
import { counted } from "../core/units.ts";
import { VERDICTS, type Verdict } from "../core/verdict.ts";
import { shown } from "../files/paths.ts";
import type { JudgeEvents } from "../judge/judge.ts";
import type { Program } from "../run/program.ts";
import type { Problem } from "../workspace/problem.ts";
import { block, failureDetails, headline } from "./failure.ts";
import {
  harmless,
  indented,
  labelled,
  localName,
  padded,
  paint,
  verdictLabel,
  widthOf,
  type Screen,
} from "./style.ts";

/** Past this many cases, passes get no row. */
const MOST_ROWS = 30;
const MOST_FAILED_ROWS = 10;
const MOST_DEBUG_BLOCKS = 3;

function memoryText({ memoryKb, memorySampled }: CaseResult): string {
  if (memoryKb === 0) return "? MB";
  return `${memorySampled ? "~" : ""}${(memoryKb / 1024).toFixed(1)} MB`;
}

function nameText(name: string): string {
  return harmless(clipped(name, 48)).replace(/\s/g, " ");
}

export class JudgeView implements JudgeEvents {
  private readonly screen: Screen;
  private readonly problem: Pick<Problem, "id" | "settings">;
  private order: string[] = [];
  private readonly arrived = new Map<string, CaseResult>();
  private readonly explained = new Set<Verdict>();
  private nameWidth = 0;
  private listed = 0;
  private failed = 0;
  private debugBlocks = 0;

  constructor(screen: Screen, problem: Pick<Problem, "id" | "settings">) {
    this.screen = screen;
    this.problem = problem;
  }

  readonly onStart = (program: Program, limits: AppliedLimits, caseNames: string[]): void => {
    this.order = caseNames;
    this.nameWidth = caseNames.reduce((widest, name) => Math.max(widest, widthOf(nameText(name))), 0);
    const rules = `${profileOf(this.problem.settings).name} limits: ${limits.timeRule}, ${limits.memoryRule}`;
    this.screen.print(
      `${this.title()}  ${harmless(shown(program.source))}\n${paint(this.screen, "dim", rules)}`,
    );
    this.showProgress();
  };

  readonly onGenerate = (name: string): void =>
    this.screen.status(`generating ${nameText(name)} (only once)`);

  readonly onCase = (result: CaseResult): void => {
    this.arrived.set(result.name, result);
    while (this.arrived.has(this.order[this.listed])) this.list(this.arrived.get(this.order[this.listed++])!);
    this.showProgress();
  };

  finish(result: ProblemResult): void {
    const { screen } = this;
    screen.status("");
    if (this.order.length === 0) screen.print(this.title());
    if (this.order.length > MOST_ROWS && this.failed > MOST_FAILED_ROWS)
      screen.print(`  … and ${this.failed - MOST_FAILED_ROWS} more that failed`);
    if (result.message) screen.print(indented(harmless(result.message), "  "));
    for (const note of result.notes) screen.print(labelled(screen, "note", note));
    screen.print(
      `${verdictLabel(screen, result.verdict)}${localName(screen, result.verdict)}  ${result.message ? "no case was judged" : this.summary(result.cases)}`,
    );
  }

  private title(): string {
    const { id, settings } = this.problem;
    return paint(
      this.screen,
      "bold",
      harmless(clipped(settings.title ? `${id} ${settings.title}` : id, 100)).replace(/\s/g, " "),
    );
  }

  private showProgress(): void {
    this.screen.status(
      `${this.arrived.size}/${this.order.length} judged${this.failed > 0 ? `, ${this.failed} failed` : ""}`,
    );
  }

  private list(result: CaseResult): void {
    const { screen } = this;
    const { verdict } = result;
    const passed = verdict === "AC";
    if (!passed) this.failed++;
    // One failure of each kind is explained in full; more of the same would only push it off the screen.
    const explain = !passed && !this.explained.has(verdict);
    const debug = result.stderr !== undefined && (explain || this.debugBlocks++ < MOST_DEBUG_BLOCKS);
    if (this.order.length > MOST_ROWS && !explain && !debug && (passed || this.failed > MOST_FAILED_ROWS))
      return;

    const figures =
      result.wallMs === 0 ? "" : `${`${result.cpuMs} ms`.padStart(9)}${memoryText(result).padStart(11)}`;
    const brief =
      passed || explain
        ? ""
        : `  ${paint(screen, "dim", clipped(headline(result).split("\n")[0], verdict === "JE" ? 300 : 70))}`;
    screen.print(
      `  ${verdictLabel(screen, verdict, 3)}  ${padded(nameText(result.name), this.nameWidth)}${figures}${brief}`.trimEnd(),
    );
    if (explain) screen.print(indented(failureDetails(screen, result), "       "));
    if (debug) screen.print(indented(block(screen, "standard error", result.stderr!), "       "));
    this.explained.add(verdict);
  }

  private summary(cases: CaseResult[]): string {
    const count = (verdict: Verdict): number => cases.filter((each) => each.verdict === verdict).length;
    const failures = VERDICTS.filter((verdict) => verdict !== "AC" && count(verdict) > 0).map(
      (verdict) => `${count(verdict)} ${verdict}`,
    );
    const slowest = cases.reduce((a, b) => (b.cpuMs > a.cpuMs ? b : a));
    const largest = cases.reduce((a, b) => (b.memoryKb > a.memoryKb ? b : a));
    const tally = `${count("AC")} of ${counted(cases.length, "case")} passed${failures.length > 0 ? ` (${failures.join(", ")})` : ""}`;
    const sampled = cases.some((each) => each.memorySampled)
      ? " (~ is sampled; the true peak may be higher)"
      : "";
    return slowest.wallMs === 0
      ? tally
      : `${tally}, at most ${slowest.cpuMs} ms and ${memoryText(largest)}${sampled}`;
  }
}
