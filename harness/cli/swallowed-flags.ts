// Package managers rewrite a script's command line. `npm run stress 1992 --seed 5` hands us "1992 5" and sets
// npm_config_seed=true; PowerShell can cause the same by dropping a bare `--`; pnpm passes `--` on as a word.
import { existsSync } from "node:fs";
import type { Command, Option } from "commander";
import { Fault } from "../core/fault.ts";
import { isNpmScript, userPath } from "../files/paths.ts";
import { commandLine, shellWord } from "./call.ts";
import { problemNamed } from "./choose.ts";

/** npm takes these flags for abbreviations of its own settings (`--node` before npm 11). */
const NPM_NAMES: Record<string, string> = { "--node": "node_options", "--update": "update_notifier" };
/** A flag's value is sought among this many of the last words. */
const MOST_WORDS_TRIED = 6;

/** "true" if the flag's value, if it has one, was left among the words. */
function swallowedValue({ long = "", negate, required }: Option): string | undefined {
  const name = long.slice(negate ? "--no-".length : "--".length).replaceAll("-", "_");
  const value = process.env[`npm_config_${name}`] ?? process.env[`npm_config_${NPM_NAMES[long]}`];
  if (!required) return value === (negate ? "" : "true") ? "true" : undefined;
  // Real options for Node, from an .npmrc, start with a dash.
  return value && !value.startsWith("-") ? value : undefined;
}

function suits(option: Option, word: string): boolean {
  if (/<(file|path|dir)>/.test(option.flags)) return existsSync(userPath(word));
  try {
    option.parseArg?.(word, undefined);
    return true;
  } catch {
    return false;
  }
}

/** Every way to give `count` flags one of these places each. */
function arrangements(places: number[], count: number): number[][] {
  if (count === 0) return [[]];
  return places.flatMap((place) =>
    arrangements(
      places.filter((other) => other !== place),
      count - 1,
    ).map((rest) => [place, ...rest]),
  );
}

/**
 * Where each flag's value is among the words. The shell loses the flags' order, so the likeliest reading wins:
 * values that suit their flags, an id that names a problem, and values last. Two may be equally likely.
 */
function likeliestPlaces(options: Option[], words: string[]): number[][] {
  const isProblem = words.map(
    (word, place) => place <= options.length && problemNamed(word, {}) !== undefined,
  );
  const scored = arrangements([...words.keys()].slice(-MOST_WORDS_TRIED), options.length).map((places) => {
    const idPlace = words.findIndex((_, place) => !places.includes(place));
    const suited = places.filter((place, index) => suits(options[index], words[place])).length;
    const lateness = places.reduce((sum, place) => sum + place, 0) / (words.length * options.length + 1);
    return { places, score: suited + Number(isProblem[idPlace] ?? false) + lateness };
  });
  const best = Math.max(...scored.map(({ score }) => score));
  return scored.filter(({ score }) => score === best).map(({ places }) => places);
}

function correction(verb: string, words: string[], swallowed: Map<Option, string>): string {
  const lost = [...swallowed.keys()].filter((option) => option.required && swallowed.get(option) === "true");
  const readings = likeliestPlaces(lost, words);
  const flags = [...swallowed].flatMap(([option, value]) => {
    if (!option.required) return [option.long!];
    if (!lost.includes(option)) return [option.long!, value];
    const values = new Set(readings.map((places) => words[places[lost.indexOf(option)]]));
    return [option.long!, values.size === 1 ? [...values][0] : option.name().toUpperCase()];
  });
  return commandLine(verb, [...words.filter((_, place) => !readings[0]?.includes(place)), ...flags]);
}

/** The words that the user meant. Throws a Fault, with the corrected command, if npm has kept some. */
export function wordsAsMeant(program: Command, typed: string[]): string[] {
  const [verb, ...words] = typed;
  const command = program.commands.find((each) => each.name() === verb);
  if (!command) return typed;
  const isGiven = (option: Option): boolean => words.some((word) => word.split("=")[0] === option.long);
  const swallowed = new Map(
    command.options.flatMap((option) => {
      const value = isNpmScript() && !isGiven(option) ? swallowedValue(option) : undefined;
      return value === undefined ? [] : [[option, value] as const];
    }),
  );
  if (swallowed.size > 0) {
    const firstFlag = words.findIndex((word) => word.startsWith("--"));
    const [plain, flags] = firstFlag < 0 ? [words, []] : [words.slice(0, firstFlag), words.slice(firstFlag)];
    const names = [...swallowed.keys()].map(({ long }) => long).join(" and ");
    const line = [correction(verb, plain, swallowed), ...flags.map(shellWord)].join(" ");
    throw new Fault(`npm kept ${names} for itself. Type it like this:\n  ${line}`);
  }
  return typed.filter((word, place) => !(word === "--" && /^--\w/.test(typed[place + 1] ?? "")));
}
