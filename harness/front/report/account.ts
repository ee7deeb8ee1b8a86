// A place in a source file, as text.
import type { Account, Finding, Place } from "../../base/core/fault.ts";
import { isFile } from "../../base/files/disk.ts";
import { shown } from "../../base/files/paths.ts";
import { readSource } from "../../base/files/clean-text.ts";
import { labelled, widthOf, type Label } from "./style.ts";
import { say } from "../../base/core/language.ts";

function placeName({ file, line, column }: Place): string {
  return `${shown(file)}:${line}${column === undefined ? "" : `:${column}`}`;
}

/** The source line, with a caret under the column. */
function codeFrame({ file, line, column }: Place): string[] {
  const from = Math.max(0, (column ?? 1) - 81);
  const whole = isFile(file) ? readSource(file).text.split(/\r?\n/, line)[line - 1] : undefined;
  if (whole === undefined) return [];
  const text = whole.slice(from, from + 140).replaceAll("\t", " ");
  const frame = `  ${line} | ${text.trimEnd()}`;
  if (column === undefined) return [frame];
  const indent = " ".repeat(widthOf(text.slice(0, column - 1 - from)));
  return [frame, `  ${" ".repeat(String(line).length)} | ${indent}^`];
}

/** "file:line:column: message" on one line. */
function briefAccount({ message = "", place }: Partial<Account>): string {
  return (place ? `${placeName(place)}: ` : "") + message.split("\n")[0];
}

/** The message at its place, that line of the source, and the calls that led there. Hints are left out. */
export function accountText({ message = "", place, calls = [], others = [] }: Partial<Account>): string {
  return [
    briefAccount({ message, place }),
    ...(place ? codeFrame(place) : []),
    ...message.split("\n").slice(1),
    ...calls.map(({ name, place: at, repeated }) => {
      return `  at ${name ? `${name} (${placeName(at)})` : placeName(at)}${repeated ? say.repeated`, repeated` : ""}`;
    }),
    ...others.map(accountText),
  ].join("\n");
}

export function hintLines({ hints = [] }: Partial<Account>): string[] {
  return hints.map((hint) => labelled("hint", hint));
}

export function labelledAccount(label: Label, account: Account): string {
  return [labelled(label, accountText(account)), ...hintLines(account)].join("\n");
}

export function findingText(finding: Finding): string {
  const text = labelledAccount(finding.isMild ? "note" : "warning", finding);
  return finding.case === undefined ? text : say.seenOnCase`${text}\n  seen on case ${finding.case}`;
}
