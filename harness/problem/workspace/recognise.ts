// Which problem a solution outside any workspace is for: by the link in a README beside it, else by its path.
import { basename, dirname, join, sep } from "node:path";
import { Fault, codeOf, unlessFault } from "../../base/core/fault.ts";
import { say } from "../../base/core/language.ts";
import { isFile, namesIn, statOf } from "../../base/files/disk.ts";
import { shown, isInside, foldersUp } from "../../base/files/paths.ts";
import { readSource } from "../../base/files/clean-text.ts";
import { pageNumbered, looksLikeUrl, problemAt, type Page } from "./problem-url.ts";
import { matchingName, stemOf } from "./problem.ts";
import { FIRST_PROGRAMMERS_NUMBER, judgeAndNumber } from "./resolve.ts";
import { realpathSync } from "node:fs";
import { languageOf } from "../../base/core/languages.ts";
import { naturalOrder } from "../../base/core/names.ts";
import { filesBelow } from "./walk.ts";

export interface Recognised {
  page: Page;
  reason: string;
  /** The README's text, if it is about this problem. */
  readme?: string;
}

const SITES = [
  { judge: "boj", name: /백준|baekjoon|acmicpc|(?<![a-z])boj(?![a-z])/i },
  { judge: "programmers", name: /프로그래머스|programmers|(?<![a-z])pgs(?![a-z])/i },
] as const;
/** Their problems have numbers too. */
const OTHER_SITES =
  /swea|leetcode|codeforces|atcoder|jungol|정올|codeup|코드업|goorm|구름|softeer|codetree|kattis/i;
const DATE = /(?<!\d)(20)?\d\d[-_.]\d\d?[-_.]\d\d?(?!\d)|\d+\s*[년월일주]/g;
/** A file that is called so is named by its folder. */
const PLAIN_NAME = /^(index|main|app|sol(ution|ve)?|answer|code|풀이)?[-_ ]?\d?$/i;
const OWN_LINK = /\[문제\s링크\]\(([^)\s]+)/;
const HUB_FOLDER = /^(\d+)\.\s/;

function numbersIn(name: string): string[] {
  return [...new Set(name.replace(DATE, " ").match(/(?<!\d)[1-9]\d{3,5}(?!\d)/g))];
}

function numberOf(file: string): string | undefined {
  const [stem, folder] = [stemOf(basename(file)), basename(dirname(file))].map((name) =>
    name.normalize("NFC"),
  );
  const hub = HUB_FOLDER.exec(folder)?.[1];
  if (hub !== undefined) return numbersIn(hub).at(0);
  // Four digits may be a year or a day.
  const isYear = /(?<!\d)20[123]\d(?!\d)/.test(folder) && !SITES.some(({ name }) => name.test(folder));
  const isFolderTelling = !isYear && (PLAIN_NAME.test(stem) || /\D/.test(folder));
  const numbers = numbersIn(stem).length > 0 || !isFolderTelling ? numbersIn(stem) : numbersIn(folder);
  return numbers.length === 1 ? numbers[0] : undefined;
}

/** The judge that the path names last; failing that, the one whose way of reading the solution has. */
function pageFor(number: string, file: string): Page | undefined {
  const named = file
    .normalize("NFC")
    .split(sep)
    .findLast((part) => OTHER_SITES.test(part) || SITES.some(({ name }) => name.test(part)));
  const { text } = readSource(file);
  const isFunction =
    /\bsolution\b/.test(text) && !/stdin|readFileSync|readline|console\.log|print/.test(text);
  const isProgrammers = isFunction || judgeAndNumber(number, {})?.judge === "programmers";
  const likely = isProgrammers
    ? "programmers"
    : Number(number) < FIRST_PROGRAMMERS_NUMBER
      ? "boj"
      : undefined;
  const judge = named === undefined ? likely : SITES.find(({ name }) => name.test(named))?.judge;
  return judge && (judge !== "boj" || number.length <= 5) ? pageNumbered(judge, number) : undefined;
}

function readmeBeside(file: string): string | undefined {
  const name = matchingName(namesIn(dirname(file)), "README.md");
  const path = name && join(dirname(file), name);
  return path && isFile(path) ? readSource(path).text.normalize("NFC") : undefined;
}

/** A statement may link to other problems, and an index links to many. */
function linkedPage(readme: string): Page | undefined {
  const own = OWN_LINK.exec(readme)?.[1];
  const pages = (own ? [own] : (readme.match(/https?:\/\/[^\s)"'<>\]]+/g) ?? [])).flatMap(
    (url) => problemAt(url) ?? [],
  );
  return new Set(pages.map(({ id }) => id)).size === 1 ? pages[0] : undefined;
}

export class Unrecognised extends Fault {}

/** `typed` is a number or an address that the user gave. */
export function recognise(file: string, typed?: string): Recognised {
  const readme = readmeBeside(file);
  const linked = readme === undefined ? undefined : linkedPage(readme);
  if (typed !== undefined) {
    const numbered = /^\d+$/.test(typed) && (linked?.id === typed ? linked : pageFor(typed, file));
    const page = looksLikeUrl(typed) ? problemAt(typed) : numbered;
    if (!page)
      throw new Fault(`--problem ${typed} names no problem that is known. Give the address of its page.`);
    return {
      page,
      reason: say.byFlag`as --problem says`,
      readme: linked?.id === page.id ? readme : undefined,
    };
  }
  const own = OWN_LINK.exec(readme ?? "")?.[1];
  if (own !== undefined && !linked)
    throw new Unrecognised(
      say.otherJudge`${shown(file)} is not judged: the README beside it links to ${own}, which is no judge that tsjudge knows. Run it with \`try\`.`,
    );
  const number = numberOf(file);
  const isContradicted = linked && number !== undefined && !linked.id.match(/\d+/g)?.includes(number);
  if (linked && !isContradicted)
    return { page: linked, reason: say.byReadme`by the README beside it`, readme };
  const page = number === undefined || isContradicted ? undefined : pageFor(number, file);
  if (page) return { page, reason: say.byPath`by its path` };
  const why = isContradicted
    ? say.pathDisagrees`Its path says ${number}, but the README beside it says ${linked.id}`
    : say.nothingTells`Neither its path nor a README beside it says which problem it solves`;
  throw new Unrecognised(
    say.unrecognised`${shown(file)} is not in a problem's folder. ${why}. Add --problem with the problem's number or address, or run it with \`try\`.`,
  );
}

export interface Found {
  path: string;
  /** The system's code for why it cannot be read. */
  failure?: string;
}

/** No link is followed out of the folder. What cannot be read is listed too, as it may hold solutions. */
export function solutionsBelow(folder: string): Found[] {
  const real = realpathSync.native(folder);
  const found: Found[] = [];
  const unreadable = (path: string, error: unknown): unknown => found.push({ path, failure: codeOf(error) });
  for (const name of filesBelow(folder, unreadable)) {
    const path = join(folder, name);
    const isSolution = languageOf(name) && !/\.(test|spec|config|d)\.\w+$/.test(name);
    try {
      if (isFile(path) && isSolution && isInside(real, realpathSync.native(path))) found.push({ path });
    } catch (error) {
      unreadable(path, error);
    }
  }
  return found.toSorted((a, b) => naturalOrder(a.path, b.path));
}

/** The solutions of one problem in the repository around `start`: those in JavaScript, if there are any. */
export function solutionsNumbered(start: string, number: string): string[] {
  const solves = (path: string): boolean =>
    path.includes(number) && unlessFault(() => recognise(path))?.page.id === number;
  const repository = foldersUp(start).find((folder) => statOf(join(folder, ".git"))) ?? start;
  const all = solutionsBelow(repository).flatMap(({ path, failure }) =>
    !failure && solves(path) ? path : [],
  );
  const scripts = all.filter((path) => languageOf(path) === "node");
  return scripts.length > 0 ? scripts : all;
}
