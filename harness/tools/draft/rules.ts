// Settles a draft's rules. Every rule in the vocabulary is tested in one way: the draft is written with it,
// and reads the samples. One that they all obey is assumed if that is unlikely to be chance, and else left open.
import { Fault } from "../../base/core/fault.ts";
import { didYouMean, folded } from "../../base/core/names.ts";
import { clipped, quoted } from "../../base/core/text.ts";
import type { Layout } from "./shape.ts";
import { subjectsOf, type Subject } from "./subjects.ts";
import { refusalOf } from "./try-out.ts";
import { VOCABULARY, type InputRule } from "./vocabulary.ts";
import { codeFor } from "./write.ts";

export interface Rulebook {
  subjects: Subject[];
  given: InputRule[];
  assumed: InputRule[];
  /** They hold in every sample, but may be chance. */
  open: InputRule[];
  /** They hold in every sample, as they would in those of most problems. */
  unremarkable: InputRule[];
}

const RULE = /^([^=:<≤]+):(no-)?([a-z]+)(?:=(.*))?$/is;
const UNLIKELY = 0.02;

export function isRule(text: string): boolean {
  return RULE.test(text);
}

/** The names whose rules make them words, though they may look like numbers. */
export function namesOfWords(rules: readonly string[]): string[] {
  return rules.flatMap((text) => /^(.*):(digits$|letters=)/i.exec(text)?.[1] ?? []);
}

export function ruleText({ subject, word, isOn, value }: InputRule): string {
  return `${subject.name}:${isOn ? "" : "no-"}${word}${value && `=${value}`}`;
}

export function ruleWithMeaning(rule: InputRule): string {
  const meaning = VOCABULARY[rule.word].meaning(clipped(rule.value, 60));
  return `${clipped(ruleText(rule), 80)} (${rule.subject.name} ${meaning})`;
}

function parseRule(text: string, subjects: Subject[]): InputRule {
  const [, typedName, no, typedWord, value = ""] = RULE.exec(text.normalize("NFC"))!;
  const fail = (why: string): never => {
    throw new Fault(`In the rule ${quoted(text)}, ${why}`);
  };
  const words = Object.keys(VOCABULARY);
  const word =
    words.find((each) => folded(each) === folded(typedWord)) ??
    fail(`${typedWord} is not one of ${words.join(", ")}.${didYouMean(typedWord, words)}`);
  const { kinds, takes: [pattern, example] = [/^$/] } = VOCABULARY[word];
  if (!no && !pattern.test(value)) fail(`write ${word}${example ? `=${example} or the like` : " alone"}.`);
  const able = subjects.filter((subject) => subject.kinds.some((kind) => kinds.includes(kind)));
  const name = typedName.replace(/[, ]+/g, "-");
  const subject =
    able.find((each) => each.name === name) ??
    able.find((each) => folded(each.name) === folded(name)) ??
    fail(`${word} can be said of ${able.map((each) => each.name).join(" or ") || "nothing in this input"}.`);
  const left = subject.kinds.filter((kind) => kinds.includes(kind));
  subject.kinds = left;
  return { subject, word, isOn: !no, value };
}

/** An edge's ends are drawn with their graph, so they have no rules of their own. */
function withoutEnds(subjects: Subject[], given: InputRule[]): Subject[] {
  return subjects.reduce((left, edges) => {
    if (edges.kinds[0] !== "edges") return left;
    const ends = subjects
      .filter(
        ({ block, item }) =>
          block === edges.block && item.range! - edges.item.range! < 2 && item.range !== undefined,
      )
      .filter((each) => each !== edges);
    const clash = given.find(({ subject, isOn }) => isOn && ends.includes(subject));
    if (!clash) return left.filter((each) => !ends.includes(each));
    if (edges.kinds.length === 1)
      throw new Fault(
        `${edges.name} are edges, so ${ruleText(clash)} cannot be kept. Edges have rules such as no-loops.`,
      );
    edges.kinds = ["pair"];
    return left;
  }, subjects);
}

/** A subject has one rule of each word, but a grid has a count for each value and any number of fixed cells. */
function settles(earlier: InputRule, { subject, word, value }: InputRule): boolean {
  const keyOf = (text: string): string =>
    text.split(":", word === "count" ? 1 : word === "at" ? 2 : 0).join();
  if (earlier.subject !== subject) return false;
  if (earlier.word === word) return !earlier.value || keyOf(earlier.value) === keyOf(value);
  return earlier.isOn && Boolean(VOCABULARY[word].impliedBy?.includes(earlier.word));
}

function candidatesOf(subject: Subject): InputRule[] {
  return Object.entries(VOCABULARY).flatMap(([word, { kinds, tries = () => [""], permits }]) => {
    const values = kinds.includes(subject.kinds[0]) ? tries(subject) : [];
    return values.map((value) => ({ subject, word, isOn: !permits, value }));
  });
}

/** `isVouchedFor` says that something besides the samples speaks for a rule, such as the statement's wording. */
export function settleRules(
  layout: Layout,
  texts: readonly string[],
  isVouchedFor: (rule: InputRule) => boolean = () => false,
): Rulebook {
  const all = subjectsOf(layout);
  // Of two rules that contradict each other, the later stands.
  const given = texts.map((text) => parseRule(text, all)).toReversed();
  const subjects = withoutEnds(all, given);
  const book: Rulebook = { subjects, given, assumed: [], open: [], unremarkable: [] };
  const refusal = (rules: InputRule[]): string | undefined =>
    refusalOf(codeFor(layout, subjects, rules), layout.inputs);
  const misfit = refusal(given);
  if (misfit) {
    const broken = given.find((rule) => refusal([rule]) && !refusal([]));
    throw new Fault(`${broken ? `The rule ${ruleText(broken)}` : "The draft"} would refuse ${misfit}.`);
  }
  for (const rule of subjects.flatMap(candidatesOf)) {
    const { subject, word, value } = rule;
    const { chance = () => 1 } = VOCABULARY[word];
    const kept = [...given, ...book.assumed];
    if (kept.some((earlier) => settles(earlier, rule)) || refusal([...kept, rule])) continue;
    const odds = subject.showings.reduce((product, showing) => product * chance(showing, subject, value), 1);
    book[odds < UNLIKELY || isVouchedFor(rule) ? "assumed" : odds < 1 ? "open" : "unremarkable"].push(rule);
  }
  return book;
}
