// Which sightings deserve a finding, and its words: what happened, to which values, and a fix in plain JavaScript.
//
// Some things are wrong wherever they happen. Others are common in right programs, so they count only on a
// case that failed, and where possible only if the output bears them out.
import type { Finding } from "../../base/core/fault.ts";
import { sizeOf } from "../../base/files/content.ts";
import { libraryTip } from "../../base/files/clean-text.ts";
import type { Attempt } from "../judge/attempt.ts";
import type { CheckSite } from "./editor.ts";
import type { Sighting } from "./sighting.ts";
import { say } from "../../base/core/language.ts";

export interface Seen extends Sighting {
  at: CheckSite;
}

interface Evidence extends CheckSite {
  values: string[];
  /** Absent if the case is not known to have failed. */
  failure?: Failure;
  alsoSeen: (sight: string) => boolean;
  /** A sentence that names the library, for a solution that imports it already. */
  tip: (sentence: string) => string;
}

export interface Failure {
  isChunked?: boolean;
  /** Its start, and its lines around the first difference. */
  output: string;
}

type Rule = [kind: string, words: (evidence: Evidence) => string | false | undefined];

/** A longer input reaches a stream in pieces. */
export const CHUNK_BYTES = 1 << 16;

export function failureOf({ testCase, output = "", excerpts, message = "" }: Attempt): Failure {
  const around = excerpts?.output.lines.map(({ text }) => text) ?? [message];
  return { isChunked: sizeOf(testCase!.input) > CHUNK_BYTES, output: [output, ...around].join("\n") };
}

function formula({ operator, values: [a, b] }: Evidence): string {
  return `${a} ${operator} ${b}`;
}

function undefinedOperand({ operands = [], values, text }: Evidence): string {
  return operands[Math.max(0, values.indexOf("undefined"))] ?? text;
}

function whyUndefined(operand: string): string {
  return operand.endsWith("]")
    ? say.checkIndex`Check the index against the length, and give every element a first value.`
    : say.giveValue`Give it a value first.`;
}

function inexact(evidence: Evidence): string | false {
  const { values, operator, isModular, isRough, failure, tip } = evidence;
  if (isRough && !/\d{16}|\de\+/.test(failure?.output ?? "")) return false;
  const loss = say.pastExact`${formula(evidence)} passed 2^53, so it gave ${values[2]} and not ${values[3]}.`;
  if (isModular && operator === "*")
    return say.multiplyAsBigInt`${loss} Multiply as BigInt: Number(BigInt(a) * BigInt(b) % BigInt(m)).${tip(say.tipMulMod`mulMod from lib/modular.ts is faster.`)}`;
  if (isModular && operator === "**")
    return say.powerAsBigInt`${loss} Square and multiply in a loop, as BigInt and with % at each step.${tip(say.tipPowMod`powMod from lib/modular.ts does that.`)}`;
  return say.remainderEachStep`${loss} If the problem asks for a remainder, take % at each step. Otherwise use BigInt.`;
}

function bitsCut(evidence: Evidence): string {
  const { operator, values, isRoundingDown } = evidence;
  const cut = say.bitsCut`A bit operator cut the value to 32 bits: ${formula(evidence)} gave ${values[2]} and not ${values[3]}.`;
  if (isRoundingDown) return say.useTrunc`${cut} Use Math.trunc.`;
  if (operator === "<<") return say.useTimes`${cut} Use x * 2 ** k, or BigInt.`;
  return operator!.startsWith(">>")
    ? say.useFloor`${cut} Use Math.floor(x / 2 ** k), or BigInt.`
    : say.useBigInt`${cut} Use BigInt.`;
}

function storeCut({ values: [quoted, value, kept], isRough, operator = "" }: Evidence): string | false {
  const type = JSON.parse(quoted) as string;
  const wider = type.startsWith("Big")
    ? say.usePlainArray`Use a plain array.`
    : say.useFloatArray`Use a Float64Array, which is exact up to 2^53.`;
  const isMask = /^[&|^]$/.test(operator) && type.includes("32");
  return (
    !isRough && !isMask && say.storeCut`${value} does not fit this ${type}, which stored ${kept}. ${wider}`
  );
}

function nanBorn(evidence: Evidence): string | false | undefined {
  const { text, values, operator, failure, expectsNaN, alsoSeen } = evidence;
  if (expectsNaN || !failure || !(failure.output.includes("NaN") || alsoSeen("NaN used"))) return false;
  if (operator) return say.nanFrom`NaN was born here, from ${formula(evidence)}. Handle that case first.`;
  const [source] = values;
  const fix = text.endsWith("(parseInt)")
    ? say.mapParseInt`map hands parseInt the index as its radix, so use map(Number).`
    : /^"(\\[nr]|\s)*"$/.test(source)
      ? say.trimFirst`Trim the input before you split it.`
      : say.checkSplit`Check how the input is split, and which piece is read.`;
  return say.nanGiven`NaN was born here: \`${text}\` was given ${source}. ${fix}`;
}

function undefinedInArithmetic(evidence: Evidence): string | false {
  const { values, text, expectsNaN } = evidence;
  const operand = undefinedOperand(evidence);
  const birth =
    values.length === 0
      ? say.nanHeld`NaN was born here: \`${operand}\` held no number in \`${text}\`.`
      : say.nanUndefined`NaN was born here: \`${operand}\` was undefined in \`${text}\`.`;
  return !expectsNaN && `${birth} ${whyUndefined(operand)}`;
}

/** The likeliest causes come first. */
const RULES = {
  "continued line": [
    "continued-line",
    () =>
      say.continuedLine`This line continues the one before, since it starts with a bracket. End that one with a semicolon.`,
  ],
  "data listener": [
    "data-chunk",
    ({ failure, alsoSeen }) =>
      !alsoSeen("end listener") &&
      (!failure || failure.isChunked) &&
      say.dataChunk`One "data" event is not the whole input, if that is over 64 KB. Use readFileSync(0, "utf8"), or gather the pieces and start on "end".`,
  ],
  "no CRLF": [
    "split-crlf",
    () =>
      say.splitCrlf`The judge's lines end in LF, so there is no "\\r\\n" to split at. Use split(/\\r?\\n/).`,
  ],
  "inexact parse": [
    "inexact-parse",
    ({ values: [source, result], isRough, expectsNaN, tip }) =>
      !isRough &&
      !expectsNaN &&
      say.inexactParse`${source} is past 2^53, so as a number it became ${result}. Keep it as text, or use BigInt(text).${tip(say.tipReadBigInt`readBigInt from lib/reader.ts reads one.`)}`,
  ],
  "store into text": [
    "string-store",
    ({ text }) =>
      say.stringStore`A string cannot be changed, so the store into \`${text}\` was ignored. Make an array with [...text], and join it at the end.`,
  ],
  "inherited key": [
    "inherited-key",
    ({ text, values: [key] }) =>
      say.inheritedKey`\`${text}\` found a function under the key ${key}, which every object inherits from Object.prototype. Use a Map or a Set.`,
  ],
  inexact: ["inexact-integer", inexact],
  "bits cut": ["bits-cut", bitsCut],
  "sign bit": [
    "bits-cut",
    (evidence) =>
      (evidence.isRoundingDown || /-\d{9}/.test(evidence.failure?.output ?? "")) && bitsCut(evidence),
  ],
  "store cut": ["store-cut", storeCut],
  "shared row": [
    "shared-rows",
    ({ values: [length] }) =>
      say.sharedRows`Every row is the same one: fill put one array or object in all ${Number(length).toLocaleString("en-US")} places, so a change to one shows in all. Use Array.from({ length: n }, () => …) to make each anew.`,
  ],
  "text sort": [
    "sorted-as-text",
    ({ values: [a, b] }) =>
      say.sortedAsText`With no comparator, numbers are sorted as text, so ${a} came before ${b}. Use sort((a, b) => ${/^\d{16}/.test(a) ? "(a < b ? -1 : a > b ? 1 : 0)" : "a - b"}).`,
  ],
  "boolean comparator": [
    "boolean-comparator",
    ({ values: [result] }) =>
      say.booleanComparator`The comparator returned ${result}, but only a negative number moves an element forward. Return a - b.`,
  ],
  "text order": [
    "compared-as-text",
    (evidence) =>
      say.comparedAsText`${formula(evidence)} compares two strings, letter by letter, and not as numbers. Convert them with Number first.`,
  ],
  "undefined operand": ["nan", undefinedInArithmetic],
  "NaN born": ["nan", nanBorn],
  "undefined as text": [
    "undefined",
    (evidence) =>
      evidence.failure?.output.includes("undefined") &&
      say.undefinedInText`\`${undefinedOperand(evidence)}\` was undefined, and became part of a text. ${whyUndefined(undefinedOperand(evidence))}`,
  ],
  "store outside": [
    "store-outside",
    ({ text, values: [index, length], failure }) =>
      failure &&
      say.storeOutside`\`${text}\` is index ${index} of a typed array of length ${length}, so the store was ignored. Check the index, or make the array longer.`,
  ],
  "undefined compared": [
    "undefined",
    (evidence) =>
      evidence.failure &&
      say.undefinedCompared`\`${undefinedOperand(evidence)}\` was undefined in \`${evidence.text}\`, which is then always false. That is harmless only if you rely on it at the end of an array.`,
  ],
} satisfies Record<string, Rule>;

/** One with no rule is only evidence. */
export type Sight = keyof typeof RULES | "NaN used" | "end listener";

/** `failure` is that of the run that the sightings come from, if it failed. `inputs` are the program's files. */
export function findingsFrom(seen: Seen[], failure?: Failure, inputs: string[] = []): Finding[] {
  const tip = (sentence: string): string => libraryTip(inputs, sentence);
  const alsoSeen = (sight: string): boolean => seen.some((each) => each.sight === sight);
  return Object.entries<Rule>(RULES).flatMap(([sight, [kind, words]]) => {
    return seen
      .filter((each) => each.sight === sight)
      .flatMap(({ at, values }) => {
        const message = words({ ...at, values, failure, alsoSeen, tip });
        return message ? [{ kind, place: at.place, message }] : [];
      });
  });
}

/** A word that shows an output to be wrong with no answer to compare, unless it came from the input. */
export function meaninglessWord(output = "", input = ""): string | undefined {
  return ["NaN", "undefined"].find((word) => output.includes(word) && !input.includes(word));
}
