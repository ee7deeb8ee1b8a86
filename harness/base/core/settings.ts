// problem.json: the one definition behind its type, its error messages and its JSON Schema.
import * as v from "valibot";
import { Fault } from "./fault.ts";
import { didYouMean } from "./names.ts";
import { COMPARISONS, JUDGES, PROFILES, type Profile } from "./profiles.ts";

function range(min: number, max: number): v.GenericSchema<number> {
  const message = `a number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

function oneOf<const Options extends readonly string[]>(options: Options): v.GenericSchema<Options[number]> {
  return v.picklist(options, `one of ${options.join(", ")}`);
}

function field<T>(
  schema: v.GenericSchema<T>,
  description: string,
): v.OptionalSchema<v.GenericSchema<T>, undefined> {
  return v.optional(v.pipe(schema, v.description(description)));
}

const text = v.string("a string in double quotes");
const texts = v.array(text, "a list of strings");
const flag = v.boolean("true or false");
const errorBound = range(0, 1e9);

const FUNCTION_NAME = 'a name such as "solution", or false';

const checkerFields = { file: text, protocol: oneOf(["testlib", "kattis"]), args: v.optional(texts) };

const fields = {
  $schema: field(text, "Where editors find this schema."),
  title: field(text, "Shown beside the id."),
  url: field(text, "The problem's page."),
  tags: field(texts, "`judge <tag>` judges every problem that has the tag."),
  judge: field(oneOf(JUDGES), "Whose rules apply. Default: boj."),
  timeLimitMs: field(range(1, 600_000), "As the page prints it, before any bonus. Default: 2000."),
  memoryLimitMb: field(range(1, 16_384), "As the page prints it, before any bonus. Default: 256."),
  extraTime: field(flag, "false cancels the judge's time bonus (추가 시간 없음)."),
  extraMemory: field(flag, "false cancels the judge's memory bonus."),
  bigIntResult: field(flag, "The judge takes a BigInt for the number that the function returns."),
  efficiency: field(flag, "Whether a Programmers problem has efficiency tests, which fail a slow solution."),
  outputLimitMb: field(range(0.001, 4096), "Replaces the judge's output limit."),
  stackMb: field(range(1, 4096), "Replaces the judge's stack size."),
  sourceLimitKb: field(range(0.001, 65_536), "Replaces the judge's source limit."),
  nodeVersion: field(
    v.pipe(text, v.regex(/^\d+\.\d+\.\d+$/, 'a version such as "22.19.0"')),
    "Replaces the judge's Node version in the checks of `bundle`.",
  ),
  comparison: field(oneOf(COMPARISONS), "Replaces the judge's rule for whitespace."),
  caseSensitive: field(flag, "Replaces the judge's rule for letter case."),
  tolerance: field(errorBound, "Numbers may differ by this absolute or relative error."),
  absoluteTolerance: field(errorBound, "Numbers may differ by this absolute error."),
  relativeTolerance: field(errorBound, "Numbers may differ by this relative error."),
  checker: field(
    v.strictObject(checkerFields, 'an object with "file" and "protocol"'),
    "A testlib or Kattis checker in the problem's folder.",
  ),
  interactor: field(
    v.strictObject(checkerFields, 'an object with "file" and "protocol"'),
    "A testlib or Kattis interactor in the problem's folder.",
  ),
  interactive: field(flag, "The problem is interactive, though it may have no interactor yet."),
  trimmedSamples: field(
    flag,
    "The samples came from the browser extension, which strips the spaces that end a line.",
  ),
  unsupported: field(
    texts,
    "Rules of an imported problem that tsjudge cannot follow. It is not judged while any is listed.",
  ),
  missingTests: field(texts, "Tests of an imported package that could not be stored. Every verdict says so."),
  function: field(
    v.union([v.pipe(text, v.regex(/^[A-Za-z_$][\w$]*$/, FUNCTION_NAME)), v.literal(false)], FUNCTION_NAME),
    "The judge calls this function with the arguments, and gives no standard input. false says that it does not.",
  ),
};

export const settingsSchema = v.strictObject(fields, "an object in braces");

export type Settings = v.InferOutput<typeof settingsSchema>;

/** People write "BOJ" and "AtCoder". */
function withJudgeFolded(json: unknown): unknown {
  const { judge } = Object(json) as { judge?: unknown };
  return typeof judge === "string" ? { ...(json as object), judge: judge.toLowerCase() } : json;
}

export function parseSettings(json: unknown, fileName: string): Settings {
  if (Array.isArray(json)) throw new Fault(`${fileName} must hold an object in braces, not a list.`);
  const result = v.safeParse(settingsSchema, withJudgeFolded(json), { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  if (path === null) throw new Fault(`${fileName} must hold ${issue.message}.`);
  if (issue.expected === "never") {
    const known = Object.keys(issue.path!.length > 1 ? checkerFields : fields);
    const advice = didYouMean(String(issue.input), known) || ` The fields are ${known.join(", ")}.`;
    throw new Fault(`${fileName}: unknown field "${path}".${advice}`);
  }
  if (issue.input === undefined) throw new Fault(`${fileName}: the field "${path}" is missing.`);
  throw new Fault(`${fileName}: "${path}" must be ${issue.message}, not ${issue.received}.`);
}

/** The judge's profile with the problem's overrides in place. */
export function profileOf(settings: Settings): Profile {
  const profile = PROFILES[settings.judge ?? "boj"];
  const { stackMb, sourceLimitKb } = settings;
  return {
    ...profile,
    nodeVersion: settings.nodeVersion ?? profile.nodeVersion,
    nodeStack: stackMb === undefined ? profile.nodeStack : { mb: stackMb },
    sourceLimit:
      sourceLimitKb === undefined
        ? profile.sourceLimit
        : { size: Math.round(sourceLimitKb * 1024), unit: "byte" },
    outputLimitMb: settings.outputLimitMb ?? profile.outputLimitMb,
    comparison: settings.comparison ?? profile.comparison,
    caseSensitive: settings.caseSensitive ?? profile.caseSensitive,
    timesEfficiency: profile.timesEfficiency && settings.efficiency !== false,
    function: (settings.function ?? profile.function) || undefined,
  };
}
