// Package managers rewrite a script's command line. `npm run stress 1992 --seed 5` hands us "1992 5" and sets
// npm_config_seed=true; PowerShell can cause the same by dropping a bare `--`; pnpm passes `--` on as a word.
import type { Command, Option } from "commander";
import { Fault } from "../../base/core/fault.ts";
import { isNpmScript } from "../../base/files/paths.ts";
import { npmDashes } from "./call.ts";

/** npm takes these flags for abbreviations of its own settings (`--node` before npm 11). */
const NPM_NAMES: Record<string, string> = { "--node": "node_options", "--update": "update_notifier" };

function isSwallowed({ long = "", negate, required }: Option): boolean {
  const name = long.slice(negate ? "--no-".length : "--".length).replaceAll("-", "_");
  const value = process.env[`npm_config_${name}`] ?? process.env[`npm_config_${NPM_NAMES[long]}`];
  // Real options for Node, from an .npmrc, start with a dash.
  return required ? /^[^-]/.test(value ?? "") : value === (negate ? "" : "true");
}

/** The words that the user meant. Throws a Fault if npm has kept some. */
export function wordsAsMeant(program: Command, typed: string[]): string[] {
  const options = program.commands.find((each) => each.name() === typed[0])?.options ?? [];
  const isGiven = ({ long }: Option): boolean => typed.some((word) => word.split("=")[0] === long);
  const swallowed = options.filter((option) => isNpmScript() && !isGiven(option) && isSwallowed(option));
  if (swallowed.length > 0) {
    const names = swallowed.map(({ long }) => long).join(" and ");
    const flags = swallowed.map((option) => option.flags).join(" ");
    throw new Fault(
      `npm kept ${names} for itself. Put ${npmDashes()} before the first flag:\n  npm run ${typed[0]} … ${npmDashes()} ${flags}`,
    );
  }
  return typed.filter((word, place) => !(word === "--" && /^--\w/.test(typed[place + 1] ?? "")));
}
