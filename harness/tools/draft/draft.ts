// Drafts a cases.ts from a problem's samples and its statement's bounds. The steps each have a file:
// ranges or statement → search, rank and infer (the shape) → layout → subjects and rules → write → try-out.
import { askRules } from "./dialogue.ts";
import { withHeader, type DraftHeader } from "./header.ts";
import { NoDraft, settleLines, type Settled, type Wishes } from "./layout.ts";
import { settleArguments } from "./parameters.ts";
import { isRule, namesOfWords, ruleText, ruleWithMeaning, settleRules, type Rulebook } from "./rules.ts";
import type { InputText } from "./shape.ts";
import { plainText, sectionsOf } from "./statement-text.ts";
import { refusalOf, whyUnmakeable } from "./try-out.ts";
import { VOCABULARY, type InputRule } from "./vocabulary.ts";
import { codeFor, fileAround } from "./write.ts";

export interface DraftRequest extends Pick<Wishes, "inputs" | "person"> {
  /** Ranges and rules, as they are typed. */
  words: string[];
  statement?: string;
  shape?: number;
  /** For a problem whose judge calls a function: those of its parameters' names that are known. */
  parameters?: (string | undefined)[];
  /** That of the draft that this one replaces. */
  earlier?: DraftHeader;
}

export interface Drafted extends Settled {
  text: string;
  /** The body of `input`. */
  code: string;
  rules: Rulebook;
  assumed: string[];
}

const nameOf = (range: string): string => range.split("=")[0];

export async function draftCases(request: DraftRequest): Promise<Drafted> {
  const { inputs, person, parameters, statement, earlier } = request;
  const [typed, before] = [request.words, earlier?.words ?? []].map((words) =>
    words.filter((word) => !isRule(word)),
  );
  // Rules, or only some of the ranges, amend the earlier draft. A whole set of ranges starts afresh.
  const amended =
    statement === undefined &&
    (request.words.length > 0 || request.shape !== undefined || !person) &&
    typed.length < Math.max(1, before.length) &&
    typed.every((range) => before.map(nameOf).includes(nameOf(range)))
      ? earlier
      : undefined;
  const given = [...(amended?.words ?? []), ...request.words].filter(isRule);
  const wishes: Wishes = {
    inputs,
    person,
    ranges: amended
      ? before.map((range) => typed.find((each) => nameOf(each) === nameOf(range)) ?? range)
      : typed,
    words: namesOfWords([...given, ...(amended?.assumed ?? []).map((line) => line.split(" ")[0])]),
    statements: statement === undefined ? [] : [statement],
    shape: request.shape ?? amended?.outline,
  };
  const settled = await (parameters ? settleArguments(wishes, parameters) : settleLines(wishes));
  const { input: wording } = sectionsOf(plainText(wishes.statements.join("\n")));
  const isVouchedFor = (rule: InputRule): boolean =>
    Boolean(VOCABULARY[rule.word].wording?.test(wording) || amended?.assumed.includes(ruleWithMeaning(rule)));

  function drafted(texts: string[]): Drafted {
    const rules = settleRules(settled.layout, texts, isVouchedFor);
    const written = (): string => codeFor(settled.layout, rules.subjects, [...rules.given, ...rules.assumed]);
    // What was assumed gives way if it leaves no legal input.
    let fault = whyUnmakeable(written());
    for (; fault && rules.assumed.length > 0; fault = whyUnmakeable(written()))
      rules.open.push(rules.assumed.pop()!);
    if (fault) throw new NoDraft(`The ranges and rules do not always leave a legal input: ${fault}`);
    const assumed = [...rules.assumed.map(ruleWithMeaning), ...(settled.guesses ?? [])];
    const header = {
      words: [...settled.typed, ...rules.given.map(ruleText).toReversed()],
      outline: settled.outline,
      assumed,
    };
    return { ...settled, rules, assumed, code: written(), text: withHeader(header, fileAround(written())) };
  }

  const draft = drafted(given);
  if (!person || amended || draft.rules.open.length === 0) return draft;
  for (const text of draft.reading) person.tell(text);
  const chosen = await askRules(
    person,
    "These hold in every sample, but may be chance:",
    draft.rules.open,
    (more) => drafted([...given, ...more]),
  );
  return { ...chosen, reading: [], rules: { ...chosen.rules, open: [] } };
}

/** The rules that hold in every sample but not in `input`, each with the lines of code that it changes. */
export function rulesAgainst(
  { layout, rules, code }: Drafted,
  input: InputText,
): { rule: InputRule; lines: string[] }[] {
  if (refusalOf(code, [input])) return [];
  return [...rules.open, ...rules.unremarkable].flatMap((rule) => {
    const stricter = codeFor(layout, rules.subjects, [...rules.given, ...rules.assumed, rule]);
    const lines = stricter.split("\n").filter((line) => !code.split("\n").includes(line));
    return refusalOf(stricter, [input]) ? [{ rule, lines }] : [];
  });
}
