// `npm run judge 11729 --seed 5` hands the script "11729 5" and sets npm_config_seed.
import type { Command } from "commander";
import { Fault } from "../core/fault.ts";
import { isNpmScript } from "../files/paths.ts";
import { commandLine } from "./call.ts";

export function refuseSwallowedFlags(program: Command, [verb, ...words]: string[]): void {
  const command = program.commands.find((each) => each.name() === verb);
  if (!command || !isNpmScript()) return;
  const known = new Map(
    program.commands.flatMap((each) => each.options).map((option) => [option.name(), option]),
  );
  // The environment keeps the order in which the flags were typed.
  const swallowed = Object.entries(process.env).flatMap(([variable, value]) => {
    const option = known.get(/^npm_config_(\w+)$/.exec(variable)?.[1] ?? "");
    return option && value && !words.includes(option.long!) ? [{ option, value }] : [];
  });
  if (swallowed.length === 0) return;

  const lostValues = swallowed.filter(({ option, value }) => option.required && value === "true").length;
  const values = words.splice(Math.max(0, words.length - lostValues));
  const flags = swallowed.flatMap(({ option, value }) => {
    return option.required
      ? [option.long!, value === "true" ? (values.shift() ?? "…") : value]
      : [option.long!];
  });
  const names = swallowed.map(({ option }) => option.long).join(" and ");
  throw new Fault(
    `npm kept ${names} for itself. Put -- before the flags:\n  ${commandLine(verb, [...words, ...flags])}`,
  );
}
