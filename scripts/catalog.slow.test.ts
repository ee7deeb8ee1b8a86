import { expect, test } from "vitest";
import { completed } from "../harness/problem/cases/described.ts";
import { generateInput } from "../harness/problem/inputs/random.ts";
import { answerTo } from "../harness/problem/catalog/entry.ts";
import { ENTRIES } from "./testing/entries.ts";

test.each(ENTRIES)(
  "%s makes, reads back and answers its largest input and its fixed cases",
  (name, entry) => {
    const { random, named } = completed(entry);
    for (const make of [random, ...named.filter(({ isFixed }) => isFixed).map(({ make }) => make)]) {
      const answer = answerTo(entry, generateInput(make, { seed: name, style: "uniform", growth: Infinity }));
      expect(answer).not.toMatch(/^(NaN|undefined|-?Infinity)$/m);
    }
  },
);
