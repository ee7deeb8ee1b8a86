// The details under a failed case.
import type { CaseResult, Excerpt } from "../core/results.ts";
import { harmless, indented, labelled, paint, visible, widthOf, type Screen } from "./style.ts";

function excerptLines(
  screen: Screen,
  title: string,
  excerpt: Excerpt,
  gutter: number,
  colour: "green" | "red",
): string[] {
  const lines = [paint(screen, "dim", title)];
  const margin = (mark: string, number: string): string =>
    `${mark} ${paint(screen, "dim", `${number.padStart(gutter)} │`)} `;
  excerpt.lines.forEach(({ number, text }, index) => {
    if (index !== excerpt.at) lines.push(margin(" ", String(number)) + visible(text));
    else {
      lines.push(margin(">", String(number)) + paint(screen, colour, visible(text)));
      if (colour === "red") lines.push(`${margin(" ", "")}${" ".repeat(widthOf(visible(excerpt.before)))}^`);
    }
  });
  if (excerpt.at >= excerpt.lines.length) lines.push(margin(">", "") + paint(screen, colour, "(ends here)"));
  return lines;
}

export function block(screen: Screen, title: string, text: string): string {
  return `${paint(screen, "dim", title)}\n${indented(harmless(text) || "(empty)", "  ")}`;
}

export function headline({ message = "", difference }: CaseResult): string {
  return (difference ? `line ${difference.line}, column ${difference.column}: ` : "") + harmless(message);
}

export function failureDetails(screen: Screen, result: CaseResult): string {
  const { excerpts, input, output, hints = [] } = result;
  const lines = [headline(result)];
  if (input !== undefined) lines.push(block(screen, "input", input));
  if (output !== undefined) lines.push(block(screen, "output", output));
  if (excerpts) {
    const gutter = String(
      Math.max(1, ...[...excerpts.answer.lines, ...excerpts.output.lines].map(({ number }) => number)),
    ).length;
    lines.push(
      ...excerptLines(screen, "expected", excerpts.answer, gutter, "green"),
      ...excerptLines(screen, "output", excerpts.output, gutter, "red"),
    );
  }
  return [...lines, ...hints.map((hint) => labelled(screen, "hint", hint))].join("\n");
}
