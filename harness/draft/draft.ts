// Drafts a cases.ts from a problem's samples and the ranges in its statement. The steps each have a file:
// ranges → search and rank (which shapes fit) → infer (is one sure?) → habits → room and sizes → write → try-out.
import { Fault } from "../core/fault.ts";
import { clipped } from "../core/text.ts";
import { counted } from "../core/units.ts";
import { Signature, callOf, patternOf, type Call } from "./arguments.ts";
import { besideSample, outlineOf, usualNames } from "./describe.ts";
import { askRanges, askShape, askUntil, type Person } from "./dialogue.ts";
import type { Range } from "./formula.ts";
import { UNKNOWN_SHAPE, infer, likelyShapes, misfitOf } from "./infer.ts";
import { sampleOf, type Sample } from "./match.ts";
import { parseRanges, splitRange } from "./ranges.ts";
import type { Shape } from "./shape.ts";
import { faultIn } from "./try-out.ts";
import { writeDraft, type Draft } from "./write.ts";

export interface Request {
  samples: { name: string; text: string }[];
  /** As typed: NAME=MIN..MAX. */
  ranges: string[];
  /** Which of the shapes in a message or note to take, from 1. */
  shape?: number;
  /** For a problem whose judge calls a function: those of its parameters' names that are known. */
  parameters?: (string | undefined)[];
  /** Absent where nobody can be asked. */
  person?: Person;
}

export interface Outcome extends Draft {
  /** The shape beside a sample, unless the person has just confirmed it. */
  reading?: string;
  /** Less likely shapes that fit too, numbered as `shape` takes them. */
  rivals: string[];
}

/** The samples' shape is unknown or unsure, so the user may have to write the file by hand. */
export class NoDraft extends Fault {}

const SHOWN_SAMPLE_LINES = 3;

function numbered(shapes: Shape[], namesOf: (shape: Shape) => string[]): string[] {
  return shapes.map((shape, index) => `  ${index + 1}. ${outlineOf(shape, namesOf(shape))}`);
}

/** The first sample that is long enough to show a shape. */
function bestToShow(samples: Sample[]): Sample {
  return samples.find(({ lines }) => lines.length >= SHOWN_SAMPLE_LINES) ?? samples[0];
}

async function withoutRanges(samples: Sample[], person: Person | undefined): Promise<Outcome> {
  const shapes = likelyShapes(samples);
  const sample = bestToShow(samples);
  if (shapes.length === 0) throw new NoDraft(UNKNOWN_SHAPE);
  if (!person) {
    const names = usualNames(shapes[0]);
    const request =
      names.length > 0
        ? `Give a range for each name, as in: ${names.map((name) => `${name}=MIN..MAX`).join(" ")}`
        : "Give the length of a word as its range, as in S=8.";
    throw new Fault(
      `No ranges were given. ${sample.name} reads as:\n${besideSample(shapes[0], names, sample)}\n${request}`,
    );
  }
  const shape = await askShape(person, shapes, sample);
  if (!shape) throw new NoDraft("No other shape is likely. Giving the ranges after the id may find one.");
  return { ...writeDraft(shape, await askRanges(person, shape, samples), samples), rivals: [] };
}

async function withRanges(
  samples: Sample[],
  ranges: Range[],
  { shape: wanted, person }: Request,
): Promise<Outcome> {
  const { shapes, doubt } = infer(samples, ranges);
  const names = ranges.map(({ name }) => name);
  const list = numbered(shapes, () => names);
  const sample = bestToShow(samples);
  if (shapes.length === 0) {
    if (!person || likelyShapes(samples).length === 0) throw new NoDraft(doubt!);
    person.tell(doubt!);
    return withoutRanges(samples, person);
  }
  if (wanted !== undefined && wanted > shapes.length)
    throw new Fault(
      `--shape ${wanted}: the samples fit ${counted(shapes.length, "shape")}:\n${list.join("\n")}`,
    );
  if (wanted !== undefined || doubt === undefined) {
    const shape = shapes[(wanted ?? 1) - 1];
    const reading = `${sample.name} reads as:\n${besideSample(shape, names, sample)}`;
    return {
      ...writeDraft(shape, ranges, samples),
      reading,
      rivals: wanted === undefined ? list.slice(1) : [],
    };
  }
  if (!person)
    throw new NoDraft(
      `${doubt} Add a sample, or if one of these is right, pass --shape and its number:\n${list.join("\n")}`,
    );
  person.tell(doubt);
  const shape = await askShape(person, shapes, sample, ranges);
  if (!shape) throw new NoDraft("No other shape fits these ranges.");
  return { ...writeDraft(shape, ranges, samples), rivals: [] };
}

/** The first arguments, one for each of `given`, which must fit the calls. */
function signatureOf(calls: Call[], given: { name: string; bounds?: string }[]): Signature {
  const signature = new Signature(calls);
  for (const { name, bounds } of given) signature.add(name, bounds);
  const misfit = misfitOf(signature.shape, signature.ranges, signature.samples);
  if (misfit) throw new Fault(misfit);
  return signature;
}

async function forFunction(
  { samples, ranges, person }: Request,
  parameters: (string | undefined)[],
): Promise<Outcome> {
  const calls = samples.map(({ name, text }) => callOf(name, text));
  const [{ name: firstName, values }] = calls;
  const odd = calls.find((call) => call.values.length !== values.length);
  if (odd)
    throw new Fault(
      `${firstName} has ${counted(values.length, "argument")}, but ${odd.name} has ${odd.values.length}.`,
    );
  const wanted = values.map((value, index) => ({
    value,
    name: parameters[index] ?? `arg${index + 1}`,
    pattern: patternOf(calls, index),
  }));
  const usage = wanted.flatMap(({ name, pattern }) => (pattern ? [`${name}=${pattern}`] : []));
  const advice = "Each part is a range such as 1..1e5, and an earlier list's name stands for its length.";
  const asking = ranges.length === 0 && person;
  if (!asking && ranges.length !== usage.length)
    throw new Fault(
      `The function takes ${counted(usage.length, "range")}, not ${ranges.length}: ${usage.join(" ")}\n${advice}`,
    );
  if (asking) person.tell(advice);

  const typed = ranges.map((text) => splitRange(text));
  const given: { name: string; bounds?: string }[] = [];
  for (const { value, name, pattern } of wanted) {
    if (!pattern || !asking) {
      given.push(pattern ? typed.shift()! : { name });
      continue;
    }
    const checked = (range: { name: string; bounds: string }): typeof range => {
      signatureOf(calls, [...given, range]);
      return range;
    };
    const question = `${name} (${clipped(JSON.stringify(value), 24)}), as ${pattern}:`;
    const first = await askUntil(person, question, (reply) => checked(splitRange(reply, name)));
    const lacksValues = pattern === "LENGTH:VALUES" && !first.bounds.includes(":");
    const withValues = (reply: string): typeof first =>
      checked({ ...first, bounds: `${first.bounds}:${splitRange(reply, name).bounds}` });
    given.push(lacksValues ? await askUntil(person, `Values of ${name}:`, withValues) : first);
  }
  const signature = signatureOf(calls, given);
  return { ...writeDraft(signature.shape, signature.ranges, signature.samples, signature), rivals: [] };
}

export async function draftCases(request: Request): Promise<Outcome> {
  const samples = (): Sample[] => request.samples.map(({ name, text }) => sampleOf(name, text));
  const outcome = await (request.parameters
    ? forFunction(request, request.parameters)
    : request.ranges.length > 0
      ? withRanges(samples(), parseRanges(request.ranges), request)
      : withoutRanges(samples(), request.person));
  const fault = await faultIn(outcome.text, request.samples);
  if (fault) throw new NoDraft(fault);
  return outcome;
}
