import { describe, expect, test } from "vitest";
import { has } from "../../../../scripts/testing/command.ts";
import { READ } from "../../../../scripts/testing/summing.ts";
import { folder } from "../../../../scripts/testing/workspace.ts";

// As much of testlib as these validators call. Unlike the header under test, it really reads.
const TESTLIB = `#ifndef GUARD
#define GUARD
#include <cstdio>
#include <cstdlib>
#include <set>
#include <string>
#define ensure(held) ((held) ? void() : std::exit(3))
struct InStream {
  int readInt(int low, int high, const char * = "") {
    int value;
    ensure(std::scanf("%d", &value) == 1 && low <= value && value <= high);
    return value;
  }
  std::string readToken(const char *, const char * = "") {
    std::string word;
    for (int letter; (letter = std::getchar()) > ' ' || (std::ungetc(letter, stdin), false);) word += letter;
    return word;
  }
  void readSpace() { ensure(std::getchar() == ' '); }
  void readEoln() { ensure(std::getchar() == '\\n'); }
  void readEof() { ensure(std::getchar() == EOF); }
  void readOddly() {}
} inf;
inline void registerValidation(int, char **) {}
#endif`;

const LIST = `int n = inf.readInt(1, 20000, "N"); inf.readEoln(); std::set<int> seen;
  for (int i = 0; i < n; i++) { if (i) inf.readSpace(); ensure(seen.insert(inf.readInt(1, 30000)).second); }
  inf.readEoln();`;
const COUNT = `${READ}console.log(new Set(a).size);`;

async function bundle(body, solution, files = {}) {
  const workspace = folder({
    "problems/lib/testlib.h": TESTLIB,
    "problems/p/validator.cpp": `#include "testlib.h"
      int main(int count, char **words) { registerValidation(count, words); ${body} inf.readEof(); }`,
    "problems/p/solution.js": solution,
    "problems/p/brute.js": `${READ}console.log(n);`,
    "fixtures/p/1.in": "2\n5 3\n",
    "fixtures/p/1.out": "2\n",
    ...files,
  });
  const { status, json } = await workspace.run(["bundle", "p", "--json"]);
  const { problems, evidence } = json();
  return { status, ...problems[0], record: evidence };
}

describe.runIf(has("g++"))("a validator that is run backwards", () => {
  test("gives small inputs and varied largest ones, which all keep its rules", async () => {
    // The solution agrees with the brute force only where the values are distinct.
    const { status, record } = await bundle(LIST, COUNT);
    expect([status, record.limits]).toMatchObject([0, { name: "N", size: 20_000, answered: true }]);
    expect(record.sorts.small.inputs).toBeGreaterThan(8);
    expect(record.sorts.extreme.inputs).toBeGreaterThan(2);
  });

  test("finds what only distinct values in no order show, at full size", async () => {
    const isShuffled = "a.filter((value, index) => value < a[index - 1]).length";
    const { verdict, cases } = await bundle(
      LIST,
      `${COUNT} const falls = ${isShuffled}; if (falls > 5000 && falls < 15000) null.x;`,
    );
    expect([verdict, cases.at(-1).name]).toEqual(["RE", "largest-random"]);
  });

  test("loses an input that the real validator refuses, and the evidence claims no limits", async () => {
    const { status, record } = await bundle(
      `${LIST}\n#ifdef GUARD\nensure(n < 100);\n#endif\n`,
      `${COUNT} if (n >= 100) null.x;`,
    );
    expect([status, record.limits]).toEqual([0, null]);
  });

  test.each([
    ["[0-9]+", "ensure(word.size() <= 30000);", "RE"],
    ["[^]+", 'ensure(word.size() <= 30000 && word.find_first_not_of("0123456789") == word.npos);', "RE"],
    ["[0-9]+", "", "AC"],
  ])(
    "with the pattern %s and the rule %j, a crash on the longest word is %s",
    async (form, rule, verdict) => {
      const word = 'const word = require("fs").readFileSync(0, "utf8").trim();';
      const files = {
        "problems/p/brute.js": "console.log(1);",
        "fixtures/p/1.in": "80875\n",
        "fixtures/p/1.out": "1\n",
      };
      const body = `std::string word = inf.readToken("${form}"); ${rule} inf.readEoln();`;
      const crashes = rule ? "word.length === 30000" : "word.length > 100";
      expect(await bundle(body, `${word} if (${crashes}) null.x; console.log(1);`, files)).toMatchObject({
        verdict,
      });
    },
  );

  test("says so if it calls what our header lacks", async () => {
    const generator = { "problems/p/generator.js": "console.log(`1\\n${1 + (process.argv[2] % 9)}`);" };
    const { record } = await bundle(`inf.readOddly(); ${LIST}`, COUNT, generator);
    expect(record).toMatchObject({
      limits: null,
      skipped: [expect.stringContaining("cannot be run backwards")],
    });
  });
});
