// The rules that a range cannot state. Each word here is that of an option or a call in cases.ts. A rule comes
// from the user or the statement; the samples give only symbols, command words and trees.
import { Fault } from "../../base/core/fault.ts";
import { didYouMean, folded } from "../../base/core/names.ts";
import { quoted } from "../../base/core/text.ts";
import { blocksOf, formsOf, type Block, type Item } from "./shape.ts";
import type { Scaffold } from "./slots.ts";

/** A list runs along a line or down a column. A pair is two neighbours on a line; edges are pairs that open rows. */
type SubjectKind = "value" | "list" | "word" | "grid" | "pair" | "edges";

export interface Subject {
  name: string;
  kinds: SubjectKind[];
  /** The first, for a pair. */
  item: Item;
  block: Block;
}

export interface InputRule {
  subject: Subject;
  word: string;
  /** False for the `no-` form. */
  isOn: boolean;
  value: string;
}

const RULE = /^([^=:<≤\n]+):(no-)?([a-z]+)(?:=(.*))?$/is;
const ANY = /^.+$/;

/** What each can be said of, and how its value is written if it takes one. */
export const VOCABULARY: Record<string, [kinds: SubjectKind[], pattern?: RegExp, example?: string]> = {
  not: [["value"], ANY, "0"],
  odd: [["value"]],
  multipleOf: [["value"], ANY, "2"],
  powerOf: [["value"], /^([2-9]|[1-9]\d+)$/, "2"],
  maxSum: [["value", "word"], ANY, "2e5"],
  distinct: [["list", "word", "pair"]],
  sorted: [["list", "pair"], /^(descending)?$/, "descending"],
  parents: [["list"]],
  letters: [["word", "grid"], ANY, "a-z"],
  digits: [["word"]],
  oneOf: [["word"], ANY, "L:R"],
  ordered: [["edges", "list"]],
  tree: [["edges"]],
  connected: [["edges"]],
  acyclic: [["edges"]],
  directed: [["edges"]],
  loops: [["edges"]],
  repeats: [["edges"]],
  count: [["grid"], /^.[^:]*(:[^:]+)?$/, "2:1..13"],
  at: [["grid"], /^[^:]+:[^:]+:.+$/, "0:0:1"],
  border: [["grid"], ANY, "1"],
  diagonal: [["grid"], ANY, "0"],
  symmetric: [["grid"]],
};

export function isRule(text: string): boolean {
  return RULE.test(text);
}

export function ruleText({ subject, word, isOn, value }: InputRule): string {
  return `${subject.name}:${isOn ? "" : "no-"}${word}${value && `=${value}`}`;
}

export function takes({ kinds }: Subject, word: string): boolean {
  return kinds.some((kind) => VOCABULARY[word][0].includes(kind));
}

export function subjectsOf({ shape, slots }: Scaffold): Subject[] {
  const isSingle = (item?: Item): boolean => item?.kind === "integer" && item.count === undefined;
  return blocksOf(shape).flatMap((block) =>
    formsOf(block).flatMap((items) =>
      items.flatMap((item, at): Subject[] => {
        if (item.kind === "tag" || item.kind === "boolean") return [];
        const isWide = item.kind === "word" ? item.length && !item.count : item.count;
        const isGrid = block.kind === "rows" && items.length === 1 && !block.lastLine && isWide;
        const name = item.name ?? slots[item.range!]?.name ?? (isGrid ? "grid" : "word");
        const kinds: SubjectKind[] = item.kind !== "integer" ? ["word"] : ["value"];
        if (item.kind === "integer" && slots[item.range!].isMany) kinds.push("list");
        const single = { name, kinds: isGrid ? ["grid" as const, ...kinds] : kinds, item, block };
        if (!isSingle(item) || !isSingle(items[at + 1])) return [single];
        const opensRow = at === 0 && block.kind === "rows";
        const both = (opensRow && block.argument) || `${name}-${slots[item.range! + 1].name}`;
        return [single, { name: both, kinds: opensRow ? ["pair", "edges"] : ["pair"], item, block }];
      }),
    ),
  );
}

export function parseRule(text: string, subjects: Subject[]): InputRule {
  const [, typedName, no, typedWord, value = ""] = RULE.exec(text.normalize("NFC"))!;
  const fail = (why: string): never => {
    throw new Fault(`In the rule ${quoted(text)}, ${why}`);
  };
  const words = Object.keys(VOCABULARY);
  const word =
    words.find((each) => folded(each) === folded(typedWord)) ??
    fail(`${typedWord} is not one of ${words.join(", ")}.${didYouMean(typedWord, words)}`);
  const [, pattern = /^$/, example] = VOCABULARY[word];
  if (!no && !pattern.test(value)) fail(`write ${word}${example ? `=${example} or the like` : " alone"}.`);
  const able = subjects.filter((subject) => takes(subject, word));
  const name = typedName.replace(/[, ]+/g, "-");
  const subject =
    able.find((each) => each.name === name) ??
    able.find((each) => folded(each.name.replace(/_[a-z]+/g, "")) === folded(name)) ??
    fail(`${word} can be said of ${able.map((each) => each.name).join(" or ") || "nothing in this input"}.`);
  return { subject, word, isOn: !no, value };
}

/** Open ground comes first, and a dash last, where it makes no range. */
export function alphabetOf(classes: string[], symbols: string): string {
  const others = [...new Set(symbols)].filter((each) => !new RegExp(`[${classes.join("")}]`).test(each));
  const [ground, dash] = [".", "-"].map((symbol) => (others.includes(symbol) ? symbol : ""));
  return ground + classes.join("") + others.toSorted().join("").replace(/[.-]/g, "") + dash;
}

/** A grid has the samples' symbols, and a keyword their words. In a word, a letter or digit stands for its class. */
export function sampledRule(subject: Subject, { seen }: Scaffold): InputRule[] {
  const { item, kinds } = subject;
  if (item.kind === "integer") return [];
  const words = [...new Set(seen.get(item)?.map(({ word }) => word))];
  const [text, isGrid] = [words.join(""), kinds[0] === "grid"];
  if (item.kind === "keyword" && !(isGrid && text.length === words.length))
    return [
      {
        subject,
        word: "oneOf",
        isOn: true,
        value: words.map((word) => word.replaceAll(":", "\\:")).join(":"),
      },
    ];
  const classes = isGrid ? [] : ["a-z", "A-Z", "0-9"].filter((each) => new RegExp(`[${each}]`).test(text));
  return [{ subject, word: "letters", isOn: true, value: alphabetOf(classes, text) || "a-z" }];
}
