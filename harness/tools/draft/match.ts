// Reads a sample as a shape says, to learn whether it fits and what each item held.
import { counted } from "../../base/core/units.ts";
import { clipped, quoted } from "../../base/core/text.ts";
import { namedBy, valueOf, type Formula, type Range } from "./formula.ts";
import type { Block, CasesBlock, InputText, Item, Rows, Sample, InputShape } from "./shape.ts";

/** How far a sample has been read. */
export interface SampleSpot {
  sample: Sample;
  line: number;
  /** The latest value of each range. */
  known: bigint[];
}

/** What an item held in one line, or in one run of rows: its words, row by row. */
export interface Occurrence {
  rows: string[][];
  known: bigint[];
}

type Occurrences = Map<Item, Occurrence[]>;

const INTEGER = /^(0|-?[1-9]\d*)$/;

export function isInteger(word: string): boolean {
  return INTEGER.test(word);
}

export function lengthOf(word: string): bigint {
  return BigInt(Array.from(word).length);
}

export function sampleOf({ name, text }: InputText): Sample {
  const lines = text.split("\n").map((line) => line.split(/[ \t-\r]+/).filter(Boolean));
  return { name, lines: lines.slice(0, lines.findLastIndex((words) => words.length > 0) + 1) };
}

export function startOf(sample: Sample): SampleSpot {
  return { sample, line: 0, known: [] };
}

/** Blank lines at the end are not kept, so an empty list may stand past it. */
export function wordsAt({ sample, line }: SampleSpot): string[] {
  return sample.lines[line] ?? [];
}

export function isOver({ lastLine }: { lastLine?: string }, place: SampleSpot): boolean {
  return place.line >= place.sample.lines.length || wordsAt(place).join(" ") === lastLine;
}

/** Each method moves the place on, and returns the reason if the sample does not fit there. */
export class Matcher {
  /** Lines and words read so far, by which a search knows when to give up. */
  work = 0;
  private readonly ranges: readonly Range[] | undefined;
  private readonly occurrences: Occurrences | undefined;
  private run = new Map<Item, Occurrence>();

  /** Where there is no range, any value fits. */
  constructor(ranges?: readonly Range[], occurrences?: Occurrences) {
    this.ranges = ranges;
    this.occurrences = occurrences;
  }

  /** Reads the whole sample. The reason names its line. */
  sample(shape: InputShape, sample: Sample): [line: number, reason: string] | undefined {
    const place = startOf(sample);
    const reason =
      this.blocks(shape, place) ?? (isOver({}, place) ? undefined : "the input should have ended");
    return reason === undefined ? undefined : [sample.origins?.[place.line] ?? place.line + 1, reason];
  }

  blocks(blocks: Block[], place: SampleSpot): string | undefined {
    for (const block of blocks) {
      if (this.occurrences) this.run = new Map();
      const reason = block.kind === "line" ? this.line(block.items, place) : this.repeat(block, place);
      if (reason) return reason;
    }
    return undefined;
  }

  /** Checks one item against the words that it takes. */
  item(item: Item, words: string[], known: bigint[]): string | undefined {
    this.work += words.length;
    for (const word of words) {
      if (item.kind === "keyword" || item.kind === "tag") continue;
      if (item.kind === "integer" && !isInteger(word)) return `${quoted(word)} is not an integer`;
      const value = item.kind === "integer" ? BigInt(word) : lengthOf(word);
      if (item.length !== undefined) {
        if (value !== valueOf(item.length, known)) return `${quoted(word)} has another length`;
      } else if (this.ranges?.[item.range!]) {
        const range = this.ranges[item.range!];
        const { name, min, max } = range;
        if (namedBy(range).some((earlier) => known[earlier] === undefined))
          return `a bound of ${name} names a value that is not known there`;
        const [least, most] = [valueOf(min, known), valueOf(max, known)];
        if (value < least || value > most) {
          const found =
            item.kind === "integer" ? clipped(word, 30) : `the length of ${quoted(word)}, ${value},`;
          return `${found} is outside the range of ${name}, ${clipped(`${least}..${most}`, 60)}`;
        }
      }
      if (item.range !== undefined) known[item.range] = value;
    }
    if (this.occurrences) this.note(item, words, known);
    return undefined;
  }

  private note(item: Item, words: string[], known: bigint[]): void {
    if (!this.run.has(item)) {
      this.run.set(item, { rows: [], known: known.slice() });
      (this.occurrences!.get(item) ?? this.occurrences!.set(item, []).get(item)!).push(this.run.get(item)!);
    }
    this.run.get(item)!.rows.push(words);
  }

  private line(items: Item[], place: SampleSpot): string | undefined {
    const words = wordsAt(place);
    let at = 0;
    this.work++;
    for (const item of items) {
      const count = this.count(item.count ?? 1n, place);
      if (count < 0 || at + count > words.length) return "the line ends too soon";
      const reason = this.item(item, words.slice(at, (at += count)), place.known);
      if (reason) return reason;
    }
    if (at < words.length) return `the line should have ${counted(at, "value")}`;
    place.line++;
    return undefined;
  }

  private count(count: Formula, place: SampleSpot): number {
    return Number(valueOf(count, place.known));
  }

  private repeat(block: Rows | CasesBlock, place: SampleSpot): string | undefined {
    const count = block.count === undefined ? undefined : this.count(block.count, place);
    if (count !== undefined && (count < 0 || count > place.sample.lines.length))
      return "the input ends too soon";
    for (let done = 0; count === undefined ? !isOver(block, place) : done < count; done++) {
      const before = place.line;
      const reason = block.kind === "cases" ? this.blocks(block.body, place) : this.row(block.forms, place);
      if (reason || place.line === before) return reason ?? "a case is empty";
    }
    if (block.lastLine === undefined) return undefined;
    return place.line++ < place.sample.lines.length ? undefined : `the last line should be ${block.lastLine}`;
  }

  private row(forms: Item[][], place: SampleSpot): string | undefined {
    const form = forms.length === 1 ? forms[0] : forms.find(([tag]) => tag.text === wordsAt(place)[0]);
    return form ? this.line(form, place) : "no other line starts like this one";
  }
}

/** The samples must fit the shape. */
export function occurrencesOf(shape: InputShape, samples: readonly Sample[]): Occurrences {
  const occurrences: Occurrences = new Map();
  for (const sample of samples) new Matcher(undefined, occurrences).sample(shape, sample);
  return occurrences;
}
