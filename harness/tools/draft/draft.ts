// Drafts a cases.ts. The samples give the shape, and the user or the statement gives all else. The steps are:
// search, or arguments (the shape) → statement and binding → plan → rules and wording → write → try-out.
import { Fault } from "../../base/core/fault.ts";
import { clipped } from "../../base/core/text.ts";
import { counted } from "../../base/core/units.ts";
import { outlineOf } from "./describe.ts";
import { askRanges, isProse, listed, missingRanges, pictureOf, stated, type Person } from "./dialogue.ts";
import { extentOf, plus, rangeOf, rangesIn } from "./formula.ts";
import { plansFor, type Plan } from "./plan.ts";
import { isRule, parseRule, ruleText, sampledRule, subjectsOf } from "./rules.ts";
import type { InputRule, Subject } from "./rules.ts";
import { formsOf, repeatsOf } from "./shape.ts";
import { checkSlots, isWhole, rangesOf, splitRange, type Wishes } from "./slots.ts";
import { faultIn, refusalOf, whyUnmakeable } from "./try-out.ts";
import { wordedRules } from "./wording.ts";
import { codeFor, fileAround, nodesOf } from "./write.ts";
import { say } from "../../base/core/language.ts";

/** All that the user has said, so that a later call can amend it. */
export interface DraftOrder {
  /** Ranges and rules, as they are typed. */
  words: string[];
  statement?: string;
  /** Which of the shapes in a message to take, from 1; or the outline of an earlier draft's. */
  shape?: number | string;
  /** How many ranges make a whole set. */
  ranges?: number;
}

export interface Drafted {
  text: string;
  /** The body of `input`. */
  code: string;
  order: DraftOrder;
  /** What the user has not seen yet of how the samples and the statement were read. */
  reading: string[];
  unread: string[];
}

/** The samples' shape is unknown or unsure, so the user may have to write the file by hand. */
export class NoDraft extends Fault {}

const MOST_CELLS = 25_000_000;
const LONGEST_UNREAD = 100;

/** `isShown` says that the person has seen it. */
async function chosenPlan(
  wishes: Wishes,
  shape?: number | string,
  person?: Person,
): Promise<[plan: Plan, isShown?: true]> {
  const { plans, doubt } = plansFor(wishes);
  const wanted = plans.find((plan, index) => shape === index + 1 || shape === outlineOf(plan));
  if (wanted) return [wanted];
  const why =
    typeof shape === "number"
      ? `--shape ${shape}: the samples fit ${counted(plans.length, "shape")}.`
      : doubt;
  if (!why && (!person || wishes.parameters || plans[0].slots.every(isWhole))) return [plans[0]];
  const list = plans.map((plan, index) => `${index + 1}. ${outlineOf(plan)}`);
  const choices = listed("Add a sample, or if one of these is right, pass --shape and its number:", list);
  if (!person || plans.length + wishes.typed.length === 0) throw new NoDraft([why, ...choices].join("\n"));
  if (why) person.tell(why);
  if (plans.length === 0) return chosenPlan({ ...wishes, typed: [] }, undefined, person);
  for (const plan of plans) {
    person.tell(pictureOf(plan).join());
    if (await person.confirm(say.isThatShape`Is that the shape?`)) return [plan, true];
  }
  throw new NoDraft("No other shape is likely. Giving the ranges after the id may find one.");
}

/** N - 1 pairs of nodes are a tree, if they are one in every sample. */
function treeRule(subject: Subject, plan: Plan): InputRule[] {
  const { kinds, item, block } = subject;
  if (!kinds.includes("edges") || block.kind !== "rows") return [];
  const ranges = rangesOf(plan.slots);
  const [[u, v], own] = [ranges.slice(item.range), ranges[rangeOf(block.count)]];
  const count = block.argument && own.min === own.max ? own.min : block.count;
  const isTree = /^[01]$/.test(u.min) && rangesIn(v.max).length > 0 && count === plus(nodesOf(u, v), -1);
  return isTree ? [{ subject, word: "tree", isOn: true, value: "" }] : [];
}

/** Two sizes that multiply past what can be made must have a bound that ties them, which is the user's to give. */
function checkCells({ shape, slots }: Plan, rules: InputRule[]): void {
  const ranges = rangesOf(slots);
  for (const { count = `$${slots.length - 1}`, ...block } of repeatsOf(shape))
    for (const item of formsOf(block).flat()) {
      const width = item.count ?? item.length ?? "0";
      const [rows, columns] = [count, width].map((side) => rangesIn(side)[0]);
      const isTied =
        [rows, columns].some((side) => side === undefined || ranges[side].max.includes("/")) ||
        rules.some(({ word, subject }) => word === "maxSum" && subject.item.range === columns);
      if (isTied || extentOf(count, ranges)[1] * extentOf(width, ranges)[1] <= MOST_CELLS) continue;
      const [a, b] = [rows, columns].toSorted((x, y) => x - y).map((side) => slots[side]);
      const cure = b.isMany ? `${b.name}:maxSum=1e6` : `"${b.name}=${b.min}..min(${b.max},1e6/${a.name})"`;
      const excess = `The range of ${b.name} allows a table of over ${counted(MOST_CELLS, "cell")}, which is too many.`;
      throw new Fault(a === b ? excess : `${excess} Give the bound on their total, as in ${cure}.`);
    }
}

function written(plan: Plan): Pick<Drafted, "code" | "unread" | "reading"> {
  const { inputs, rules: typed } = plan.wishes;
  const subjects = subjectsOf(plan);
  const rules: InputRule[] = [];
  // The first rule of a word stands, but a grid may have many counts and fixed cells, and a word one alphabet.
  const keyOf = ({ word, value }: InputRule): string =>
    /count|at/.test(word) ? word + value.replace(/:[^:]*$/, "") : word.replace(/digits|oneOf/, "letters");
  const isNew = (rule: InputRule, among = rules): boolean =>
    !among.some((each) => each.subject === rule.subject && keyOf(each) === keyOf(rule));
  const sampled = subjects.flatMap((subject) => sampledRule(subject, plan));
  function codeWith(...more: InputRule[]): string {
    const all = [...rules, ...more];
    return codeFor(plan, subjects, [...all, ...sampled.filter((rule) => isNew(rule, all))]);
  }
  const misfit = refusalOf(codeWith(), inputs);
  if (misfit) throw new Fault(`The draft would refuse ${misfit}.`);
  function add(rule: InputRule): void {
    if (!isNew(rule)) return;
    const refusal = refusalOf(codeWith(rule), inputs);
    if (refusal) throw new Fault(`The rule ${ruleText(rule)} would refuse ${refusal}.`);
    rules.push(rule);
  }
  for (const text of typed.toReversed()) add(parseRule(text, subjects));

  const [given, unread] = [rules.length, [...plan.unread]];
  const worded = plan.sentences.flatMap((sentence) => {
    const found = wordedRules(sentence, subjects);
    if (!found) unread.push(sentence.text);
    return (found ?? []).map((rule) => [rule, sentence.text]);
  });
  for (const [rule, text] of [...plan.sums, ...worded])
    if (faultIn(() => add(parseRule(rule, subjects)))) unread.push(text);
  const told = rules.length;
  for (const tree of subjects.flatMap((subject) => treeRule(subject, plan))) faultIn(() => add(tree));

  checkCells(plan, rules);
  const fault = whyUnmakeable(codeWith());
  if (fault) throw new NoDraft(`The ranges and rules do not always leave a legal input: ${fault}`);
  const shapes = [...rules.slice(told), ...sampled.filter((rule) => isNew(rule))];
  return {
    code: codeWith(),
    unread: [...new Set(unread.map((text) => clipped(text.replaceAll("SUM_", "sum of "), LONGEST_UNREAD)))],
    reading: [
      ...listed(say.statedRules`Rules in the statement:`, rules.slice(given, told).map(ruleText)),
      ...listed(say.fromSamples`From the samples:`, shapes.map(ruleText)),
    ],
  };
}

export async function draftCases(
  { words, statement = "", shape, ...source }: DraftOrder & Pick<Wishes, "inputs" | "parameters">,
  person?: Person,
): Promise<Drafted> {
  const ranges = words.filter((word) => !isRule(word));
  const wishes: Wishes = {
    ...source,
    typed: ranges.filter((word) => !isProse(word)).map((word) => splitRange(word)),
    rules: words.filter(isRule),
    statement: [statement, ...ranges.filter(isProse)].join("\n").trim(),
  };
  const [first, isShown] = await chosenPlan(wishes, shape, person);
  const pictures = isShown ? [] : pictureOf(first);
  checkSlots(first.slots);
  if (!person && !first.slots.every(isWhole)) throw missingRanges(first);
  for (const picture of pictures) person?.tell(picture);
  const plan = person ? await askRanges(person, first) : first;
  const { code, unread, reading } = written(plan);
  const said = [...plan.wishes.typed.map(({ name, bounds }) => `${name}=${bounds}`), ...plan.wishes.rules];
  const { size } = new Set(plan.slots.map(({ name, argument }) => argument?.name ?? name));
  const order = { words: said, statement: plan.wishes.statement, shape: outlineOf(plan), ranges: size };
  if (!person) reading.unshift(...pictures, ...stated(plan));
  return { code, unread, reading, order, text: fileAround(code, unread) };
}

/** Rules, or only some of the ranges, amend an earlier order. A statement or a whole set of ranges starts afresh. */
export function amended(earlier: DraftOrder, order: DraftOrder): DraftOrder {
  const nameOf = (range: string): string => range.split("=")[0];
  const [typed, before] = [order, earlier].map(({ words }) => words.filter((word) => !isRule(word)));
  const isPartial = typed.length < earlier.ranges! && (order.words.length > 0 || order.shape);
  if (order.statement !== undefined || !isPartial) return order;
  const ranges = new Map([...before, ...typed].map((range) => [nameOf(range), range]));
  const words = [...ranges.values(), ...[...earlier.words, ...order.words].filter(isRule)];
  return { ...earlier, words, shape: order.shape ?? earlier.shape };
}
