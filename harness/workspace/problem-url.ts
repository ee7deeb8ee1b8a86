import { safeName } from "../core/names.ts";
import type { Settings } from "../core/settings.ts";

interface Site {
  judge: NonNullable<Settings["judge"]>;
  host: RegExp;
  /** The groups of the first pattern that fits, joined, are the id. */
  paths: RegExp[];
}

const SITES: Site[] = [
  {
    judge: "boj",
    host: /^(www\.)?acmicpc\.net$/,
    paths: [/^\/problem\/(\d+)/, /^\/(contest)\/problem(\/\d+\/\d+)/],
  },
  { judge: "boj", host: /^boj\.kr$/, paths: [/^\/(\d+)$/] },
  { judge: "atcoder", host: /^(www\.)?atcoder\.jp$/, paths: [/^\/contests\/[^/]+\/tasks\/([^/]+)/] },
  {
    judge: "codeforces",
    host: /(^|\.)codeforces\.com$/,
    paths: [/\/(?:contest|gym)\/(\d+)\/problem\/(\w+)/, /^\/problemset\/problem\/(\d+)\/(\w+)/],
  },
  { judge: "kattis", host: /(^|\.)kattis\.com$/, paths: [/\/problems\/([^/]+)/] },
  { judge: "dmoj", host: /^(www\.)?dmoj\.ca$/, paths: [/^\/problem\/([^/]+)/] },
];

export function looksLikeUrl(text: string): boolean {
  return /^(https?:\/\/|[\w-]+(\.[\w-]+)+\/)/i.test(text);
}

/** Reads the address alone; no judge is contacted. */
export function problemAt(address: string): { id: string; judge: Site["judge"]; url: string } | undefined {
  const full = /^https?:/i.test(address) ? address : `https://${address}`;
  if (!URL.canParse(full)) return undefined;
  const { hostname, pathname, origin } = new URL(full);
  for (const { judge, host, paths } of SITES) {
    const match = host.test(hostname) ? paths.map((path) => path.exec(pathname)).find(Boolean) : undefined;
    const id = match && safeName(match.slice(1).join(""));
    if (id) return { id, judge, url: origin + pathname };
  }
  return undefined;
}
