// The examples in a README that holds a Programmers page as HTML.
import { readPaste } from "../../problem/kinds/function/paste.ts";
import type { Examples } from "../../problem/kinds/kind.ts";

/** `isBatch` marks the few problems there that read standard input. */
export function examplesIn(readme: string): (Examples & { isBatch?: boolean }) | undefined {
  // Loaded here, so that judging in a workspace never waits for it.
  const { DomUtils, parseDocument } = require("htmlparser2") as typeof import("htmlparser2");
  const { findAll, textContent } = DomUtils;
  const blocks = findAll(({ name }) => /^(h\d|p|pre|table)$/.test(name), parseDocument(readme).children);
  const start = blocks.findIndex((block) =>
    /^\[?(입출력 ?예[시제]?|예제 입출력|예시)\]?$/.test(textContent(block).trim()),
  );
  if (start < 0) return undefined;
  const end = blocks.findIndex((block, index) => index > start && /^h\d$/.test(block.name));
  const section = blocks.slice(start + 1, end < 0 ? undefined : end);
  const table = section.find(({ name }) => name === "table");
  if (table) {
    const rows = findAll(({ name }) => name === "tr", table.children).map((row) =>
      findAll(({ name }) => /^t[hd]$/.test(name), row.children)
        .map((cell) =>
          textContent(cell)
            .replace(/[\t\r\n]+/g, " ")
            .trim(),
        )
        .join("\t"),
    );
    return readPaste(rows.join("\n"));
  }
  const texts = section.filter(({ name }) => name === "pre").map((block) => textContent(block));
  const cases = texts.flatMap((input, index) =>
    index % 2 === 0 ? [{ input, answer: texts[index + 1] }] : [],
  );
  return texts.length > 0 && texts.length % 2 === 0 ? { cases, notes: [], isBatch: true } : undefined;
}
