import { styleText } from "node:util";
import { KOREAN_NAMES, type Verdict } from "../core/verdict.ts";

type Format = Parameters<typeof styleText>[0];

/** Where a report goes. The command line supplies it, so nothing in this folder prints. */
export interface Screen {
  colour: boolean;
  korean: boolean;
  /** Prints text that is already `harmless`. */
  print(text: string): void;
  /** Replaces the one line of progress; shown on a terminal only. */
  status(text: string): void;
}

/** Users' text with its control characters spelled out, so that it cannot drive the terminal. */
export function harmless(text: string): string {
  return text.replace(/[^\n\t -~\u00a0-\uffff]|[\u202a-\u202e\u2066-\u2069\ufeff\u200b]/g, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x100 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\u${code.toString(16)}`;
  });
}

/** Also shows the whitespace that a comparison may mind. */
export function visible(text: string): string {
  return harmless(
    text.replaceAll(" ", "·").replaceAll("\t", "→").replaceAll("\u00a0", "\\xa0").replaceAll("\n", "\\n"),
  );
}

export function paint(screen: Screen, format: Format, text: string): string {
  return screen.colour ? styleText(format, text, { validateStream: false }) : text;
}

export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  const { default: stringWidth } = require("fast-string-width") as typeof import("fast-string-width");
  return stringWidth(text.normalize("NFC"));
}

export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

export function indented(text: string, indent = "    "): string {
  return text.replace(/^/gm, indent);
}

export function verdictLabel(screen: Screen, verdict: Verdict, width = 0): string {
  const colour =
    verdict === "AC" ? "green" : verdict === "JE" ? "magenta" : verdict === "PE" ? "yellow" : "red";
  return paint(screen, [colour, "bold"], verdict.padEnd(width));
}

/** BOJ's own name for the verdict under a Korean locale, with a leading gap; otherwise nothing. */
export function localName(screen: Screen, verdict: Verdict): string {
  return screen.korean ? `  ${KOREAN_NAMES[verdict]}` : "";
}

export function labelled(screen: Screen, label: "note" | "hint" | "warning" | "error", text: string): string {
  const colour = label === "error" ? "red" : label === "hint" ? "cyan" : "yellow";
  return `${paint(screen, colour, `${label}:`)} ${harmless(text)}`;
}
