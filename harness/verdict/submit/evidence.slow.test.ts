import { expect, test } from "vitest";
import { DOUBLE } from "../../../scripts/testing/command.ts";
import { doubling } from "../../../scripts/testing/workspace.ts";

const CASES = { "problems/p/cases.ts": "export default { random: (random) => [random.size(1, 200000)] };" };
const READ = 'const n = Number(require("fs").readFileSync(0, "utf8"));\n';
const lastLine = ({ stdout }) => stdout.trimEnd().split("\n").at(-1);

test.each([
  [{}, /\nEvidence: 1 sample only; the limits were not tried.\nAnswers unchecked and limits untried/],
  [CASES, /\nEvidence: answers checked on 1 sample only; limits tried at size 200,000.\nAnswers unchecked:/],
  [
    { ...CASES, "problems/p/brute.js": DOUBLE },
    /\nSubmit it as Node.js. Evidence: answers agree with the brute force on [\d,]{3,} inputs; limits tried at size 200,000.\n$/,
  ],
  [
    { "problems/p/cases.ts": "export default { large: { big: () => [9] } };", "problems/p/brute.js": DOUBLE },
    /\nEvidence: 2 cases only; the limits were not tried.\nAnswers unchecked and limits untried/,
  ],
  [{ "problems/p/problem.json": { tolerance: 1e6 } }, /\nCheck the tolerance first.*\n$/],
])("the last lines say what it rests on (%#)", async (files, lines) => {
  const { status, stdout } = await doubling(files).run(["bundle", "p"]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(lines)]);
});

test.each([
  [
    "checker.ts",
    'export default ({ output }) => (output.text.trim() === "2" ? null.x : true);',
    /checker\.ts[^]*input was:\s+1\n/,
  ],
  ["validator.js", "null.x;", /validator\.js[^]*input was:/],
  ["generator.js", "null.x;", /generator\.js ended in RE/],
  ["reference.js", "console.log(0);", /reference\.js.*gets WA/],
])("a broken %s is named, and never leads to advice to submit", async (file, code, cause) => {
  const result = await doubling({
    ...CASES,
    "problems/p/brute.js": DOUBLE,
    [`problems/p/${file}`]: code,
  }).run(["bundle", "p"]);
  expect(result.stdout).toMatch(cause);
  expect(lastLine(result)).toMatch(/^(Mend|Look at) the broken program first/);
});

test("it judges the bytes that it built, whatever happens to the file meanwhile", async () => {
  const workspace = doubling({ "fixtures/p/2.in": "1\n", "fixtures/p/2.out": "2\n" });
  const out = workspace.path("dist/p.js");
  // A checker runs between the building and the generated inputs, as another call might.
  workspace.write({
    ...CASES,
    "problems/p/solution.js": `${READ}if (n > 150000) null.x;\nconsole.log(2 * n);`,
    "problems/p/checker.ts": `export default () => { require("fs").appendFileSync(${JSON.stringify(out)}, "\\nconst n = 0;"); return true; };`,
  });
  const { cases } = (await workspace.run(["bundle", "p", "--json"])).json().problems[0];
  expect(cases.at(-1)).toMatchObject({ verdict: "RE", message: expect.stringContaining("solution.js:2") });
  expect(workspace.read("dist/p.js")).not.toContain("const n = 0;");
});

test("a crash on an extreme input fails the bundle at its line, and is tried first next time", async () => {
  const workspace = doubling({
    ...CASES,
    "problems/p/solution.js": `${READ}if (n > 150000) null.x;\nconsole.log(2 * n);`,
  });
  const { status, json } = await workspace.run(["bundle", "p", "--json"]);
  const [{ verdict, cases }] = json().problems;
  expect([status, verdict, cases]).toMatchObject([
    1,
    "RE",
    [
      { name: "1", verdict: "AC" },
      { verdict: "RE", message: expect.stringContaining("solution.js:2") },
    ],
  ]);
  expect((await workspace.judge()).cases[0]).toMatchObject({ name: cases[1].name, verdict: "RE" });
});

test("an overflow on an extreme input is a finding, which changes the advice but not the status", async () => {
  const workspace = doubling({
    ...CASES,
    "problems/p/solution.ts": `${READ}console.log((2 * (n - 1) ** 4) % 1000000007);`,
    "fixtures/p/1.out": "320000",
  });
  const result = await workspace.run(["bundle", "p"]);
  expect([result.status, lastLine(result)]).toEqual([0, expect.stringMatching(/^Look at the warning/)]);
  expect(result.stdout).toMatch(/solution\.ts:2:\d+: .*2\^53/);
});

test("--json gives judge's document for a program that does not compile, and lists objections", async () => {
  const workspace = doubling({ "problems/p/solution.ts": "const n = ;" });
  expect((await workspace.run(["bundle", "p", "--json"])).json().problems).toMatchObject([{ verdict: "CE" }]);
  workspace.write({ "problems/p/solution.ts": "console.log([42].toSorted()[0]);" });
  const { status, json } = await workspace.run(["bundle", "p", "--json"]);
  expect([status, json().problems[0].objections]).toMatchObject([
    1,
    [{ file: "problems/p/solution.ts", line: 1 }],
  ]);
});

test("it says where to submit", async () => {
  const workspace = doubling({ "problems/p/problem.json": { url: "https://acmicpc.net/problem/1000" } });
  expect((await workspace.run(["bundle", "p"])).stdout).toContain("acmicpc.net/submit/1000");
});
