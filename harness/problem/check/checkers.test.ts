import { expect, test } from "vitest";
import { has } from "../../../scripts/testing/command.ts";
import { doubling } from "../../../scripts/testing/workspace.ts";

/** One case per output, with a solution that prints its input's second line onwards. */
async function verdictsOf(files, outputs) {
  const workspace = doubling({
    "problems/p/solution.js":
      'process.stdout.write(require("fs").readFileSync(0, "utf8").replace(/.*\\n/, ""));',
    ...files,
  });
  outputs.forEach((output, index) =>
    workspace.write({
      [`fixtures/p/${index + 1}.in`]: `10\r\n${output}`,
      [`fixtures/p/${index + 1}.out`]: "5 5",
    }),
  );
  return (await workspace.judge()).cases.map(({ verdict, message }) =>
    [verdict, message].filter(Boolean).join(" "),
  );
}

test("checker.ts accepts any right answer and rejects junk", async () => {
  const checker = `import { defineChecker } from "tsjudge";
    export default defineChecker(({ input, output, answer }) => {
      console.log("this must not reach the JSON");
      const sum = output.int(1, 9) + output.int(1, 9);
      return (answer.text === "5 5\\n" && sum === input.int()) || "the sum is " + sum;
    });`;
  expect(
    await verdictsOf({ "problems/p/checker.ts": checker }, ["3 7", "3 6", "0 10", "3", "x y", "3 7 1", ""]),
  ).toEqual([
    "AC",
    "WA the sum is 9",
    'WA line 1: "0" is outside 1..9',
    "WA line 1: expected an integer, found the end",
    'WA line 1: expected an integer, found "x"',
    'WA line 1: expected the end, found "1"',
    "WA line 1: expected an integer, found the end",
  ]);
});

test.skipIf(!has("g++"))("a testlib checker is called with input, output and answer", async () => {
  const checker = `#include "testlib.h"
    int main(int, char** argv) {
      int in, code, answer;
      std::ifstream(argv[1]) >> in; std::ifstream(argv[2]) >> code; std::ifstream(argv[3]) >> answer;
      std::cerr << "saw " << in << " " << answer;
      return code;
    }`;
  const verdicts = await verdictsOf(
    { "problems/p/checker.cpp": checker, "problems/p/testlib.h": "#include <fstream>\n#include <iostream>" },
    [0, 1, 2, 3, 42],
  );
  expect(verdicts).toEqual([
    "AC",
    "WA saw 10 5",
    "PE saw 10 5",
    expect.stringMatching(/^JE .*exit code 3/),
    expect.stringMatching(/^JE/),
  ]);
});

test.skipIf(!has("python3"))(
  "a Kattis validator gets the output on standard input, and 0 is its failure",
  async () => {
    const validator =
      'import sys\nopen(sys.argv[3] + "judgemessage.txt", "w").write(open(sys.argv[2]).read() + sys.argv[4])\nsys.exit(int(input()))';
    const files = {
      "problems/p/my validator.py": validator,
      "problems/p/problem.json": {
        checker: { file: "my validator.py", protocol: "kattis", args: ["$flag"] },
      },
    };
    expect(await verdictsOf(files, [42, 43, 0])).toEqual([
      "AC",
      "WA 5 5\n$flag",
      expect.stringMatching(/^JE/),
    ]);
  },
);

test("a checker's crash is JE even though it exits with testlib's code for WA", async () => {
  const files = {
    "problems/p/check.js": "null.x;",
    "problems/p/problem.json": { checker: { file: "check.js", protocol: "testlib" } },
  };
  expect(await verdictsOf(files, [1])).toEqual([expect.stringMatching(/^JE/)]);
});

test.each([
  ["testlib", 'console.error("partially correct (0) half"); process.exit(0);'],
  ["testlib", 'console.error("partially correct (1) half"); process.exit(1);'],
  ["testlib", 'console.error("points 50"); process.exit(7);'],
  ["kattis", 'require("fs").writeFileSync(process.argv[4] + "score.txt", "0.5"); process.exit(42);'],
])("a part score from a %s checker is never AC: %s", async (protocol, code) => {
  const files = {
    "problems/p/check.js": code,
    "problems/p/problem.json": { checker: { file: "check.js", protocol } },
  };
  expect(await verdictsOf(files, [1])).toEqual([expect.stringMatching(/^JE .*scoring is not supported/)]);
});
