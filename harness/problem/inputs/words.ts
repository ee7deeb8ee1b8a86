// Words that even chance seldom gives: of a few letters from every class, akin to an earlier or a balanced word, or special
// to JavaScript. All of it is only proposed, so the tape holds plain letters and shrinks as any other.
import type { SharpDice } from "./sharp-dice.ts";

/** What an object inherits, what `Number` reads, and what `split`, `replace` or a pattern takes for more than text. */
const SPECIAL = [
  "constructor|__proto__|toString|valueOf|length|undefined|null|NaN|Infinity",
  "1e2|1e22|1e2222|0x11|0b11|0|00|007|-0|-1|+1|1.0|.5|9007199254740993",
  " |  |a  a|$&|.*",
].flatMap((group) => group.split("|"));
const BRACKETS = ["()", "[]", "{}"];
/** The symbols of the fifth lie next to the letters and digits in ASCII. */
const CLASSES = [/[a-z]/, /[A-Z]/, /\d/, / /, /[@[`{/:]/, /[^a-zA-Z\d ]/];

export class Words {
  readonly earlier: string[] = [];
  private readonly dice: SharpDice;
  private readonly palettes = new Map<string, string[]>();

  constructor(dice: SharpDice) {
    this.dice = dice;
  }

  /** The few letters that this input takes from an alphabet. A class's first and last are the likeliest. */
  palette(letters: readonly string[]): readonly string[] {
    if (letters.length <= 3) return letters;
    const key = letters.join("");
    if (this.palettes.has(key)) return this.palettes.get(key)!;
    const { whims } = this.dice;
    const classes = CLASSES.map((kind) => letters.filter((letter) => kind.test(letter))).filter(
      (each) => each.length > 0,
    );
    const palette = new Set<string>();
    const size = Math.min(new Set(letters).size, whims.pick([2, 3, 4, 6, 12]));
    while (palette.size < size) {
      const members = whims.pick(classes);
      const letter = whims.pick([members[0], members.at(-1)!, whims.pick(members), whims.pick(members)]);
      palette.add(letter);
      if (letters.includes(otherCase(letter)) && whims.uniform(0, 1) === 1) palette.add(otherCase(letter));
    }
    return this.palettes.set(key, [...palette]).get(key)!;
  }

  /** A word to take whole, or to set inside a longer one. */
  proposal(letters: readonly string[], max: number): string[] | undefined {
    const { dice, earlier } = this;
    const fits = (word: string): boolean => Array.from(word).every((letter) => letters.includes(letter));
    if (dice.style === "special" && dice.uniform(0, 1) === 1) {
      const fitting = SPECIAL.filter((word) => word.length <= max && fits(word));
      if (fitting.length > 0) return Array.from(dice.pick(fitting));
    }
    if (dice.style === "shaped") return undefined;
    const pairs = BRACKETS.filter(fits);
    const base = pairs.length > 0 && dice.uniform(0, 1) === 1 ? this.balanced(pairs) : dice.pick(earlier);
    if (base === undefined) return undefined;
    const word = Array.from(base).filter(fits);
    if (dice.uniform(1, 10) <= dice.mood("repeats", [0, 0, 5, 9])) return word.slice(0, max);
    if (dice.uniform(1, 3) === 1) return undefined;
    const [at, letter] = [dice.uniform(0, word.length), dice.pick(this.palette(letters))];
    const akin = dice.pick([
      word,
      word.slice(0, at),
      word.slice(at),
      [...word, letter],
      word.toSpliced(at, 1, letter),
      word.toReversed(),
      [...word.slice(at), ...word.slice(0, at)],
      word.map((each, index) => (index === at % word.length ? otherCase(each) : each)),
    ]);
    return akin.filter((each) => letters.includes(each)).slice(0, max);
  }

  private balanced(pairs: string[]): string {
    const pieces: string[] = [];
    for (let left = this.dice.uniform(1, 5); left > 0; left--)
      pieces.splice(this.dice.uniform(0, pieces.length), 0, ...this.dice.pick(pairs).split(""));
    return pieces.join("");
  }
}

function otherCase(letter: string): string {
  return letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase();
}
