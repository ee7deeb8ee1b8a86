import { expect, test } from "vitest";
import { completed } from "../harness/problem/cases/described.ts";
import { answerTo } from "../harness/problem/catalog/entry.ts";
import { makeInput } from "../harness/problem/inputs/random.ts";
import { ENTRIES } from "./testing/entries.ts";

test.each(ENTRIES)(
  "%s makes, reads back and answers its largest input and its fixed cases",
  (name, entry) => {
    const { random, named } = completed(entry);
    for (const make of [random, ...named.filter(({ isFixed }) => isFixed).map(({ make }) => make)]) {
      const { input, isCutDown } = makeInput(make, { seed: name, style: "uniform", growth: Infinity });
      expect(isCutDown, "its rules made it smaller than the limits").toBeFalsy();
      expect(answerTo(entry, input)).not.toMatch(/^(NaN|undefined|-?Infinity)$/m);
    }
  },
);
