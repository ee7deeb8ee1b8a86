// A generator's choices, kept as a tree: a list holds one tape per item. Because of that shape, dropping an
// item or lowering a length leaves every other choice where the generator will look for it.
import { simplestIn } from "./dice.ts";

export interface NumberChoice {
  value: number;
  simplest: number;
}

export interface ListChoice {
  items: Tape[];
}

export type Tape = (NumberChoice | ListChoice)[];

export interface Chooser {
  /** A number in min..max. `propose` rolls the dice, unless the choice is being replayed. */
  number(min: number, max: number, propose: () => number): number;
  list<T>(length: number, item: (index: number) => T): T[];
  /** Whether a choice made again could come out otherwise. */
  readonly redraws: boolean;
  /** Returns a way to forget the choices made from here on. */
  mark(): () => void;
}

const nothingToForget = (): void => {};

/** Takes every proposal and keeps nothing, which is what millions of choices need. */
export const DIRECT: Chooser = {
  number: (_min, _max, propose) => propose(),
  list<T>(length: number, item: (index: number) => T) {
    const items: T[] = [];
    for (let index = 0; index < length; index++) items.push(item(index));
    return items;
  },
  redraws: true,
  mark: () => nothingToForget,
};

/** Records the choices made. Given a tape, it replays that, with the simplest value wherever it runs out. */
export class Recorder implements Chooser {
  readonly tape: Tape = [];
  readonly redraws: boolean;
  private writing: Tape = this.tape;
  private reading: Tape | undefined;
  private count = 0;

  constructor(
    replayed?: Tape,
    private readonly most = 20_000,
  ) {
    this.reading = replayed;
    this.redraws = replayed === undefined;
  }

  number(min: number, max: number, propose: () => number): number {
    if (++this.count > this.most) throw new Error("too many choices to record");
    const simplest = simplestIn(min, max);
    const old = this.reading?.[this.writing.length];
    const replayed = old && "value" in old ? Math.min(max, Math.max(min, old.value)) : simplest;
    const value = this.reading ? replayed : propose();
    this.writing.push({ value, simplest });
    return value;
  }

  list<T>(length: number, item: (index: number) => T): T[] {
    if (length > this.most) throw new Error("too many choices to record");
    const { reading, writing } = this;
    const old = reading?.[writing.length];
    const items: Tape[] = [];
    writing.push({ items });
    const results = Array.from({ length }, (_, index) => {
      this.reading = reading && ((old && "items" in old && old.items[index]) || []);
      items.push((this.writing = []));
      return item(index);
    });
    this.reading = reading;
    this.writing = writing;
    return results;
  }

  mark(): () => void {
    const { reading, writing, count } = this;
    const { length } = writing;
    return () => {
      writing.length = length;
      Object.assign(this, { reading, writing, count });
    };
  }
}
