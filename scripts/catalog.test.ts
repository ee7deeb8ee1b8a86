import { expect, test } from "vitest";
import { completed } from "../harness/problem/cases/described.ts";
import { generateInput } from "../harness/problem/inputs/random.ts";
import { problemsMatching } from "../harness/problem/catalog/built-in.ts";
import {
  answerTo,
  checkedBy,
  inputOf,
  isFunctionEntry,
  sampleTexts,
} from "../harness/problem/catalog/entry.ts";
import { ENTRIES } from "./testing/entries.ts";

const STYLES = ["tiny", "modest", "uniform", "edges"];

/** What of an output must equal the sample's. */
function essence(entry, input, output, answer) {
  if (entry.check) return checkedBy(entry, input, output, answer) === true ? "right" : `wrong: ${output}`;
  const bare = output.replace(/ +$/gm, "");
  return entry.tolerance ? bare.replace(/-?\d+(\.\d+)?/g, (number) => Number(number).toFixed(2)) : bare;
}

test.each(ENTRIES)("%s answers its samples, and reads back its small inputs", (name, entry) => {
  for (const sample of [...(entry.samples ?? []), ...(entry.examples ?? [])]) {
    const { input, answer } = sampleTexts(sample);
    const expected = entry.check ? "right" : essence(entry, input, answer, answer);
    expect(essence(entry, input, answerTo(entry, input), answer)).toBe(expected);
    const parameters = isFunctionEntry(entry) ? Object.keys(inputOf(entry, input)) : sample.input;
    expect(parameters).toHaveLength(sample.input.length);
  }
  const { random, named } = completed(entry);
  const drawn = named.filter(({ isFixed }) => !isFixed).map(({ make }) => make);
  for (const [index, make] of [...Array(12).fill(random), ...drawn].entries()) {
    const input = generateInput(make, {
      seed: `${name} ${index}`,
      style: STYLES[index % 4],
      growth: "small",
    });
    expect(() => inputOf(entry, input)).not.toThrow();
  }
  for (const { en, ko } of named)
    expect([en, ko]).toEqual([expect.stringMatching(/^[ -~]+$/), expect.stringMatching(/[가-힣]/)]);
});

test("the list agrees with the entries, each of which has a level of its judge's and, on BOJ, its limits", () => {
  const listed = problemsMatching([]).map(({ judge, id, title, level }) => [
    `${judge}/${id}`,
    [title, level],
  ]);
  expect(Object.fromEntries(listed)).toEqual(
    Object.fromEntries(ENTRIES.map(([name, { title, level }]) => [name, [title, level]])),
  );
  const misfits = ENTRIES.filter(([name, { level, timeLimitMs, memoryLimitMb }]) =>
    name.startsWith("boj")
      ? !(typeof level === "string" && timeLimitMs && memoryLimitMb)
      : typeof level !== "number",
  );
  expect(misfits.map(([name]) => name)).toEqual([]);
});
