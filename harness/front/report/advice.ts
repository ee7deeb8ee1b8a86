// What a pass rests on, and whether to submit. "Submit it" needs answers checked on generated inputs, and the limits tried.
import { profileOf } from "../../base/core/settings.ts";
import { counted, byteSize } from "../../base/core/units.ts";
import type { Gap } from "../../problem/catalog/layer.ts";
import { hasOracle } from "../../problem/cases/oracle.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { hasFailed } from "../../verdict/judge/attempt.ts";
import { isNearMemoryLimit, narrowPass, toleranceNote } from "../../verdict/judge/notes.ts";
import {
  generatedOf,
  totalOf,
  timedOf,
  shortfallOf,
  type SearchRecord,
} from "../../verdict/stress/record.ts";
import type { Bundled } from "../../verdict/submit/bundle.ts";
import { say } from "../../base/core/language.ts";
import { sizeText } from "../../problem/inputs/sizes.ts";
import { accountText } from "./account.ts";

/** A problem page shows no input larger than this. */
const LARGEST_SAMPLE_BYTES = 16_384;
const MOST_SIZES_SHOWN = 4;

function answersText(record: SearchRecord): string {
  const [{ answered }, { stored }] = [totalOf(record), record.tried];
  const from = record.answersFrom.join(say.and` and `);
  if (generatedOf(record).answered > 0)
    return say.answersAgree`answers agree${from && say.agreeWith` with ${from}`} on ${counted(answered, "input")}`;
  if (answered === 0) return say.unchecked`answers unchecked`;
  const isSample = stored.answered === answered && stored.largestBytes <= LARGEST_SAMPLE_BYTES;
  const cases = counted(answered, isSample ? "sample" : "case");
  return generatedOf(record).inputs > 0
    ? say.checkedOnly`answers checked on ${cases} only`
    : say.only`${cases} only`;
}

function limitsText(record: SearchRecord): string {
  const { limits } = record;
  const { largestBytes } = totalOf(record);
  if (limits) {
    const { sizes, answered } = limits;
    const shown = [...new Set(sizes.map(sizeText))].slice(0, MOST_SIZES_SHOWN);
    const size = shown.length > 0 ? say.atSizes` at ${shown.join(", ")}` : "";
    return say.limitsTried`limits tried${size}${answered || generatedOf(record).answered === 0 ? "" : say.uncheckedThere`, answers unchecked there`}`;
  }
  const shortfall = shortfallOf(record);
  if (shortfall) return say.untriedBecause`the limits were not tried: ${shortfall}`;
  if (largestBytes > LARGEST_SAMPLE_BYTES)
    return say.largestHad`the largest input had ${byteSize(largestBytes)}, which may be below the limits`;
  return say.untried`the limits were not tried`;
}

export function evidenceText(record: SearchRecord): string {
  return `${answersText(record)}; ${limitsText(record)}`;
}

export function evidenceJson(record: SearchRecord): object {
  const { tried, limits, answersFrom, stoppedEarly, skipped, broken } = record;
  const largest = limits?.sizes.toSorted((a, b) => b.value - a.value).at(0);
  const sizes = limits?.sizes.map(({ name, unit, value, most }) => ({ name, unit, size: value, most }));
  return {
    ...totalOf(record),
    sorts: tried,
    answersFrom,
    limits: limits
      ? {
          name: largest && (largest.name ?? largest.unit ?? "size"),
          size: largest?.value,
          sizes,
          answered: limits.answered,
        }
      : null,
    stoppedEarly,
    skipped,
    broken: broken.map(({ account }) => accountText(account)),
  };
}

export interface Advice {
  kind: "submit" | "unproven" | "look" | "hold";
  text: string;
}

/** Spells out the command that supplies what is missing. */
export type CommandFor = (verb: NonNullable<Gap["verb"]> | "bundle") => string;

function refusal({ settings }: Problem, { result, objections, saved }: Bundled): string {
  const failures = objections.length + result.cases.filter(hasFailed).length;
  const { name: judge } = profileOf(settings);
  if (failures === 1 && saved?.brokenRule !== undefined)
    return say.dropAndRetry`Drop ${saved.name}, and bundle again: it is the only case that fails, and is not a legal input.`;
  return objections.length > 0 || !saved?.doubt
    ? say.doNotSubmit`Do not submit it yet: it would fail on ${judge}.`
    : say.doNotSubmitIfLegal`Do not submit it yet: it would fail on ${judge}, if the statement allows that input.`;
}

function concern({ settings }: Problem, bundled: Bundled): string | undefined {
  const { result, record } = bundled;
  const { cases, unanswered, limits, findings } = result;
  const attempts = [...cases, ...unanswered, ...timedOf(bundled)];
  const warnings = findings.filter(({ isMild }) => !isMild).length;
  if (record.broken.some(({ account }) => !account.isForeign))
    return say.lookAtBroken`Look at the broken program first: until then this pass proves little.`;
  if (toleranceNote(settings) !== undefined)
    return say.checkTolerance`Check the tolerance first: this pass proves little.`;
  if (narrowPass(attempts, limits!.cpuMs))
    return say.makeFaster`Make it faster first: it may time out on ${profileOf(settings).name}.`;
  if (attempts.some(({ memoryKb }) => isNearMemoryLimit(memoryKb, limits!.memoryMb)))
    return say.useLessMemory`Make it use less memory first: it may pass the limit on ${profileOf(settings).name}.`;
  if (warnings === 0) return undefined;
  return warnings > 1
    ? say.lookAtWarnings`Look at the warnings before you submit.`
    : say.lookAtWarnings`Look at the warning before you submit.`;
}

/** Why a search that met no failure fell short, and the cure. */
function causeOf(problem: Problem, record: SearchRecord, lacksAnswers: boolean, command: CommandFor): string {
  const { isQuick, unread = [] } = record;
  const foreign = record.broken.at(0)?.account;
  const { gap } = problem.supplied;
  if (isQuick) return say.searchSkipped`The search was skipped. To run it: ${command("bundle")}`;
  if (foreign)
    return say.describeYourself`${foreign.message.split("\n")[0]} To describe the input yourself: ${command("cases")}`;
  if (gap?.verb && !record.hasGenerator) return `${gap.text}: ${command(gap.verb)}`;
  const lead = gap && !gap.verb ? `${gap.text} ` : "";
  if (!record.hasGenerator)
    return say.nothingDescribes`${lead}Nothing describes the input. To do that: ${command("cases")}`;
  if (lacksAnswers && !hasOracle(problem))
    return say.nothingAnswers`${lead}Nothing supplies the others. To start a brute force: ${command("stress")}`;
  if (lacksAnswers)
    return say.noneAnswered`No generated input could be answered. To see why: ${command("stress")}`;
  if (unread.length > 0)
    return say.unreadBounds`cases.ts lists bounds as unread (${unread.join("; ")}). Put them into its input, and take them off that list.`;
  return say.noneNear`No generated input came near them. To describe the input with its bounds: ${command("cases")}`;
}

function missing(problem: Problem, record: SearchRecord, command: CommandFor): string | undefined {
  const { inputs, answered } = generatedOf(record);
  const stored = totalOf(record).answered;
  if (record.dispute) return say.someUnchecked`Some answers unchecked. ${record.dispute}`;
  if (problem.supplied.takesNoInput && stored > 0) return undefined;
  // Where every legal input is a stored case, the generator can only repeat those.
  const isExhausted = record.draws.count > 0 && inputs === 0;
  const lacksAnswers = answered === 0 && !isExhausted;
  if (!lacksAnswers && record.limits) return undefined;
  const cause = causeOf(problem, record, lacksAnswers, command);
  if (!lacksAnswers) return say.limitsUntried`Limits untried. ${cause}`;
  const cases = counted(stored, "stored case");
  return record.limits
    ? say.answersUnchecked`Answers unchecked: only ${cases} had an answer. ${cause}`
    : say.bothUnchecked`Answers unchecked and limits untried: only ${cases} had an answer. ${cause}`;
}

export function adviceOn(problem: Problem, bundled: Bundled, command: CommandFor): Advice {
  if (bundled.status === 2)
    return { kind: "hold", text: say.mendAbove`Mend what is reported above: it was not judged.` };
  if (bundled.status === 1) return { kind: "hold", text: refusal(problem, bundled) };
  if (bundled.record.broken.some(({ isVital, account }) => isVital && !account.isForeign))
    return {
      kind: "hold",
      text: say.mendBroken`Mend the broken program first: until then this pass proves little.`,
    };
  const [look, unproven] = [concern(problem, bundled), missing(problem, bundled.record, command)];
  if (look) return { kind: "look", text: [look, unproven].filter(Boolean).join(" ") };
  if (unproven) return { kind: "unproven", text: unproven };
  const isFunction = profileOf(problem.settings).function !== undefined;
  return {
    kind: "submit",
    text: isFunction
      ? say.submitFunction`Submit it as JavaScript.`
      : say.submitProgram`Submit it as Node.js.`,
  };
}
