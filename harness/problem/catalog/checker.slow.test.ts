import { expect, test } from "vitest";
import { doublingEntry, usingCatalog } from "../../../scripts/testing/catalog.ts";
import { has } from "../../../scripts/testing/command.ts";
import { folder } from "../../../scripts/testing/workspace.ts";

// It takes 42 or -42, and then wants the end of the file at once.
const STRICT = `#include <fstream>
int main(int, char **words) {
  std::ifstream output(words[2]);
  int value = 0;
  output >> value;
  return value * value != 42 * 42 ? 1 : output.get() == -1 ? 0 : 2;
}`;

test.runIf(has("g++")).each([
  ["-42 ", "AC"],
  ["41", "WA"],
])("the catalogue's checker gets %j trimmed, as on testcase.ac, and says %s", async (output, verdict) => {
  usingCatalog({ 1000: doublingEntry({ "checker.cpp": STRICT }) });
  const workspace = folder({
    "problems/1000/solution.js": `console.log("${output}");`,
    "fixtures/.keep": "",
  });
  expect((await workspace.judge("1000")).verdict).toBe(verdict);
});
