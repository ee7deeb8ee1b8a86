// Reads a sample as a shape says, to learn whether it fits and what each item held.
import { valueOf } from "./formula.ts";
import type { Block, InputText, Item, Repeat, Repeated } from "./shape.ts";

export interface Sample {
  name: string;
  /** The words of each line. */
  lines: string[][];
}

/** How far a sample has been read. */
export interface SampleSpot {
  sample: Sample;
  line: number;
  /** The latest value of each range. */
  known: number[];
}

/** Hears each word of an item, and the number of times that a block was repeated. */
type Listener = (part: Item | Repeated, word: string, place: SampleSpot) => void;

export function isInteger(word: string): boolean {
  return /^(0|-?[1-9]\d*)$/.test(word);
}

export function lengthOf(word: string): number {
  return Array.from(word).length;
}

export function sampleOf({ name, text }: InputText): Sample {
  const lines = text.split("\n").map((line) => line.split(/[ \t-\r]+/).filter(Boolean));
  return { name, lines: lines.slice(0, lines.findLastIndex((words) => words.length > 0) + 1) };
}

/** Blank lines at the end are not kept, so an empty list may stand past it. */
export function wordsAt({ sample, line }: SampleSpot): string[] {
  return sample.lines[line] ?? [];
}

export function isOver({ lastLine }: Repeat, place: SampleSpot): boolean {
  return place.line >= place.sample.lines.length || wordsAt(place).join(" ") === lastLine;
}

/** Each method moves the place on, and says whether the sample fits there. */
export class Matcher {
  /** Lines and words read so far, by which a search knows when to give up. */
  work = 0;
  listener?: Listener;

  blocks(blocks: Block[], place: SampleSpot): boolean {
    return blocks.every((block) =>
      block.kind === "line" ? this.line(block.items, place) : this.repeat(block, place),
    );
  }

  private line(items: Item[], place: SampleSpot): boolean {
    const words = wordsAt(place);
    let at = 0;
    this.work += words.length + 1;
    for (const item of items) {
      const count = valueOf(item.count ?? "1", place.known);
      if (!(count >= 0 && at + count <= words.length)) return false;
      for (const word of words.slice(at, (at += count))) {
        if (item.kind === "integer" && !isInteger(word)) return false;
        if (item.length && lengthOf(word) !== valueOf(item.length, place.known)) return false;
        if (item.range !== undefined)
          place.known[item.range] = item.kind === "integer" ? Number(word) : lengthOf(word);
        this.listener?.(item, word, place);
      }
    }
    place.line++;
    return at === words.length;
  }

  private repeat(block: Repeated, place: SampleSpot): boolean {
    const count = block.count === undefined ? undefined : valueOf(block.count, place.known);
    if (count !== undefined && !(count >= 0 && count <= place.sample.lines.length)) return false;
    let done = 0;
    for (; count === undefined ? !isOver(block, place) : done < count; done++) {
      const before = place.line;
      const fits = block.kind === "cases" ? this.blocks(block.body, place) : this.row(block.forms, place);
      if (!fits || place.line === before) return false;
    }
    this.listener?.(block, String(done), place);
    return block.lastLine === undefined || place.line++ < place.sample.lines.length;
  }

  private row(forms: Item[][], place: SampleSpot): boolean {
    const form = forms.length === 1 ? forms[0] : forms.find(([tag]) => tag.text === wordsAt(place)[0]);
    return form !== undefined && this.line(form, place);
  }
}
