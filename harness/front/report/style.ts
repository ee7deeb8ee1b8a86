// Reports are plain strings in which users' text is left as it came. A screen escapes each one as it prints
// it, so no caller can forget to. Colours must survive that, so `paint` marks them with lone surrogates,
// which no decoded file can hold.
import { styleText } from "node:util";
import stringWidth from "fast-string-width";
import type { Verdict } from "../../base/core/verdict.ts";
import { LABELS, KOREAN_NAMES } from "../../base/core/korean/words.ko.ts";
import { isKorean, say } from "../../base/core/language.ts";

const COLOURS = ["bold", "dim", "red", "green", "yellow", "magenta", "cyan"] as const;
const FIRST_MARK = 0xd800;
const END_MARK = String.fromCharCode(FIRST_MARK + COLOURS.length);
const PAINTED = /([\ud800-\ud806])([^\ud800-\ud807]*)\ud807/gu;

export type Colour = (typeof COLOURS)[number];
export type Label = "note" | "hint" | "warning" | "error";

/** Where a report goes. The command line supplies it, so nothing in this folder prints. */
export interface Screen {
  print(text: string): void;
  /** Replaces the one line of progress; shown on a terminal only. */
  status(text: string): void;
}

export function paint(colour: Colour, text: string): string {
  return String.fromCharCode(FIRST_MARK + COLOURS.indexOf(colour)) + text + END_MARK;
}

/** A report as a terminal may be given it: control characters are spelled out, so that they cannot drive it. */
export function rendered(report: string, inColour: boolean): string {
  let text = report.replace(
    /[^\n\t -~\u00a0-\uffff]|[\u202a-\u202e\u2066-\u2069\ufeff\u200b]/g,
    (character) => {
      const code = character.charCodeAt(0);
      return code < 0x100 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\u${code.toString(16)}`;
    },
  );
  for (let before; before !== text;) {
    before = text;
    text = text.replace(PAINTED, (_, mark: string, inner: string) =>
      inColour
        ? styleText(COLOURS[mark.charCodeAt(0) - FIRST_MARK], inner, { validateStream: false })
        : inner,
    );
  }
  return text;
}

/** Shows the whitespace that a comparison may mind. */
export function visible(text: string): string {
  return text
    .replaceAll(" ", "·")
    .replaceAll("\t", "→")
    .replaceAll("\u00a0", "\\xa0")
    .replaceAll("\n", "\\n");
}

export function oneLine(text: string): string {
  return text.replace(/\s/g, " ");
}

export function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(rendered(text, false).normalize("NFC"));
}

export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

export function indented(text: string, indent = "    "): string {
  return indent + text.replaceAll("\n", `\n${indent}`);
}

export function block(title: string, text: string): string {
  return `${paint("dim", title)}\n${indented(text || say.empty`(empty)`, "  ")}`;
}

export function verdictLabel(verdict: Verdict, width = 0): string {
  const colour =
    verdict === "AC" ? "green" : verdict === "JE" ? "magenta" : verdict === "PE" ? "yellow" : "red";
  return paint(colour, paint("bold", verdict.padEnd(width)));
}

/** In Korean, BOJ's own name for the verdict follows it. */
export function verdictTitle(verdict: Verdict): string {
  return verdictLabel(verdict) + (isKorean() ? `  ${KOREAN_NAMES[verdict]}` : "");
}

export function labelled(label: Label, text: string): string {
  const colour = label === "error" ? "red" : label === "hint" ? "cyan" : "yellow";
  return `${paint(colour, `${isKorean() ? LABELS[label] : label}:`)} ${text}`;
}
