// What the address of a problem's page tells: its id, judge and contest, and where to submit. Nobody is contacted.
import { safeName } from "../../base/core/names.ts";
import type { Settings } from "../../base/core/settings.ts";
import { Fault } from "../../base/core/fault.ts";

type Judge = NonNullable<Settings["judge"]>;

export interface Page {
  /** The same for every address of one problem. */
  id: string;
  judge: Judge;
  url: string;
  /** The tag that the problems of one contest share. */
  contest?: string;
  submitUrl: string;
}

/** `submit` is a path on the page's site, and is absent where the page itself holds the form. */
interface Reading {
  id: string;
  judge?: Judge;
  contest?: string;
  submit?: string;
}

interface Site {
  judge: Judge;
  host: RegExp;
  /** The part of the query or fragment that names the problem. The rest is dropped. */
  tail?: RegExp;
  /** The first pattern that fits the path and tail is read, from its groups. */
  forms: [RegExp, (...groups: string[]) => Reading][];
}

const VJUDGE_SOURCES = new Map<string, Judge>([
  ["baekjoon", "boj"],
  ["atcoder", "atcoder"],
  ["codeforces", "codeforces"],
  ["gym", "codeforces"],
  ["kattis", "kattis"],
  ["dmoj", "dmoj"],
]);

// BOJ came back without "www", and its other hosts lead here.
const BOJ_ORIGIN = "https://acmicpc.net";

const bojProblem = (id: string): Reading => ({ id, submit: `/submit/${id}` });

function codeforcesProblem(contest: string, letter: string, submit: string): Reading {
  return { id: contest + letter.toUpperCase(), contest: `cf${contest}`, submit };
}

function vjudgeProblem(source: string, id: string): Reading {
  const judge = VJUDGE_SOURCES.get(source.toLowerCase());
  return judge ? { id: judge === "codeforces" ? id.toUpperCase() : id, judge } : { id: `${source}-${id}` };
}

const SITES: Site[] = [
  {
    judge: "boj",
    host: /(^|\.)acmicpc\.net$/,
    forms: [
      [/^\/problem\/(\d+)/, bojProblem],
      [/^\/contest\/problem\/(\d+)\/(\d+)/, (at, n) => ({ id: `contest-${at}-${n}`, contest: `boj${at}` })],
    ],
  },
  { judge: "boj", host: /^boj\.kr$/, forms: [[/^\/(\d+)\/?$/, bojProblem]] },
  {
    judge: "atcoder",
    host: /^(www\.)?atcoder\.jp$/,
    forms: [
      [
        /^\/contests\/([^/]+)\/tasks\/([^/]+)/,
        (contest, id) => ({ id, contest, submit: `/contests/${contest}/submit?taskScreenName=${id}` }),
      ],
    ],
  },
  {
    judge: "codeforces",
    host: /(^|\.)(codeforces\.(com|net|ml)|codeforc\.es)$/,
    forms: [
      [
        /^(.*\/(?:contest|gym)\/(\d+))\/problem\/(\w+)/,
        (home, contest, letter) => codeforcesProblem(contest, letter, `${home}/submit`),
      ],
      [
        /^\/problemset\/problem\/(\d+)\/(\w+)/,
        (at, letter) => codeforcesProblem(at, letter, `/problemset/submit/${at}/${letter.toUpperCase()}`),
      ],
      [
        /^\/problemset\/gymProblem\/(\d+)\/(\w+)/,
        (contest, letter) => codeforcesProblem(contest, letter, `/gym/${contest}/submit`),
      ],
      [
        /^\/problemsets\/acmsguru\/problem\/(\d+)\/(\d+)/,
        (set, n) => ({ id: `sgu-${n}`, submit: `/problemsets/acmsguru/submit/${set}/${n}` }),
      ],
    ],
  },
  {
    judge: "kattis",
    host: /(^|\.)kattis\.com$/,
    forms: [
      [
        /^(.*?(?:\/contests\/([^/]+))?\/problems\/([^/]+))/,
        (page, contest, id) => ({ id, contest, submit: `${page}/submit` }),
      ],
      [/^\/challenge\/([^/]+)/, (id) => ({ id })],
    ],
  },
  {
    judge: "dmoj",
    host: /^(www\.)?dmoj\.ca$/,
    forms: [[/^\/problem\/([^/]+)/, (id) => ({ id, submit: `/problem/${id}/submit` })]],
  },
  {
    judge: "programmers",
    host: /(^|\.)programmers\.co\.kr$/,
    forms: [[/^\/learn\/courses\/\d+\/lessons\/(\d+)/, (id) => ({ id })]],
  },
  {
    judge: "other",
    host: /^(www\.)?cses\.fi$/,
    forms: [
      [
        /^\/(\d+)\/task\/(\w+)/,
        (at, task) => ({ id: `cses-${at}${task}`, contest: `cses${at}`, submit: `/${at}/submit/${task}` }),
      ],
      [/^\/([^/]+)\/task\/(\d+)/, (set, task) => ({ id: `cses-${task}`, submit: `/${set}/submit/${task}/` })],
    ],
  },
  {
    judge: "other",
    host: /^(www\.)?usaco\.org$/,
    tail: /^\?.*\bcpid=\d+/,
    forms: [[/\bcpid=(\d+)/, (id) => ({ id: `usaco-${id}` })]],
  },
  {
    judge: "other",
    host: /^(www\.)?vjudge\.net(\.cn)?$/,
    tail: /#problem\/\w+/,
    forms: [
      [/^\/problem\/([^/-]+)-([^/]+)/, vjudgeProblem],
      [
        /^\/contest\/(\d+)\/?#problem\/(\w+)/,
        (at, letter) => ({ id: `vjudge-${at}${letter.toUpperCase()}`, contest: `vjudge${at}` }),
      ],
    ],
  },
];

export function looksLikeUrl(text: string): boolean {
  return /^(https?:\/\/|[\w-]+(\.[\w-]+)+\/)/i.test(text);
}

function parsed(address: string): URL | undefined {
  const full = /^https?:/i.test(address) ? address : `https://${address}`;
  return URL.canParse(full) ? new URL(full) : undefined;
}

function siteOf(url: URL | undefined): Site | undefined {
  return url && SITES.find(({ host }) => host.test(url.hostname));
}

/** The judge of any page of a site that we know. */
export function judgeAt(address: string): Judge | undefined {
  return siteOf(parsed(address))?.judge;
}

/** Codeforces shows a whole contest on one page, where only a title such as "B. Spreadsheets" names the problem. */
function ownPath({ pathname }: URL, { judge }: Site, title: string): string {
  const letter = judge === "codeforces" && /^([A-Z]\d*)\. /i.exec(title)?.[1];
  return letter ? pathname.replace(/\/problems\/?$/, `/problem/${letter}`) : pathname;
}

/** Nothing, unless the address is one problem's page on a site that we know. */
export function problemAt(address: string, title = ""): Page | undefined {
  const at = parsed(address);
  const site = siteOf(at);
  if (!at || !site) return undefined;
  const route = ownPath(at, site, title) + (site.tail?.exec(at.search + at.hash)?.[0] ?? "");
  const url = at.origin + route;
  for (const [pattern, read] of site.forms) {
    const match = pattern.exec(route);
    if (!match) continue;
    const { id, judge = site.judge, contest, submit = route } = read(...match.slice(1));
    if (!safeName(id)) return undefined;
    const submitUrl = (site.judge === "boj" ? BOJ_ORIGIN : at.origin) + submit;
    return { id: safeName(id), judge, url, contest: contest && safeName(contest), submitUrl };
  }
  return undefined;
}

/** A page of a site that we do not know is named for the site and for the last word of its address. */
export function foreignProblemAt(address: string): Page | undefined {
  const at = parsed(address);
  if (!at || siteOf(at)) return undefined;
  const site = at.hostname
    .split(".")
    .findLast((label) => label.length > 2 && !/^(com|org|net|edu)$/.test(label));
  const number = [...at.searchParams.values()].findLast((value) => /^\d+$/.test(value));
  const word = number ?? at.pathname.split("/").findLast((part) => part !== "");
  if (word === undefined) return undefined;
  return { id: safeName(`${site ?? ""}-${word}`), judge: "other", url: at.href, submitUrl: at.href };
}

export function pageAt(address: string): Page {
  const page = problemAt(address) ?? foreignProblemAt(address);
  if (page) return page;
  throw new Fault(
    `${address} is not the page of one problem. Give such a page, or an id of your own. The verb \`listen\` takes a whole contest.`,
  );
}

/** The page that takes a problem's solution: from its url, or on BOJ from a numeric id. */
export function submitPage({ id, settings }: { id: string; settings: Settings }): string | undefined {
  const { url, title, judge = "boj" } = settings;
  if (url) return problemAt(url, title)?.submitUrl ?? url;
  return judge === "boj" && /^[1-9]\d{3,4}$/.test(id) ? `${BOJ_ORIGIN}/submit/${id}` : undefined;
}

const NUMBERED_PAGES = {
  boj: "https://acmicpc.net/problem/",
  programmers: "https://school.programmers.co.kr/learn/courses/30/lessons/",
};

export function pageNumbered(judge: keyof typeof NUMBERED_PAGES, number: string): Page | undefined {
  return problemAt(NUMBERED_PAGES[judge] + number);
}
