import { once } from "node:events";
import { renameSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { DOUBLE } from "../../../scripts/testing/command.ts";
import { doubling } from "../../../scripts/testing/workspace.ts";

const PATIENTLY = { timeout: 60_000, interval: 10 };
const settles = (text) => new RegExp(`${text}[^]*Watching`);

/** `after` makes a change, and waits for what is printed from then on to match. */
function watching(workspace, words) {
  const running = workspace.start(["watch", ...words]);
  onTestFinished(() => void running.child.kill());
  async function after(change, pattern) {
    running.stdout = "";
    await change();
    await vi.waitFor(() => expect(running.stdout).toMatch(pattern), PATIENTLY);
    return running.stdout;
  }
  const save = (name, text) => () =>
    renameSync(workspace.write({ draft: text }).path("draft"), workspace.path(name));
  return { running, after, save };
}

test("watch follows saves, imports, fixtures and settings, and survives a CE and a hang", async () => {
  const source =
    'import { factor } from "../../elsewhere/factor.ts";\nconsole.log(factor * Number(require("fs").readFileSync(0, "utf8")));';
  const workspace = doubling({
    "problems/p/solution.ts": source,
    "elsewhere/factor.ts": "export const factor = 2;",
    "problems/p/problem.json": { timeLimitMs: 600_000 },
  });
  const { running, after, save } = watching(workspace, ["p"]);

  await after(() => {}, settles("1 of 1 case passed"));
  await after(save("elsewhere/factor.ts", "export const factor = 3;"), /got "63"/);
  await after(save("elsewhere/factor.ts", "export const factor = ;"), settles("CE"));
  await after(() => rmSync(workspace.path("elsewhere"), { recursive: true }), settles("no such file"));
  await after(() => workspace.write({ "elsewhere/factor.ts": "export const factor = 2;" }), /1 of 1 case/);
  await after(() => rmSync(workspace.path("fixtures"), { recursive: true }), settles("has no cases"));
  const cases = {
    "fixtures/p/1.in": "1",
    "fixtures/p/1.out": "2",
    "fixtures/p/9.in": "1",
    "fixtures/p/9.out": "5",
  };
  await after(() => workspace.write(cases), /1 of 2 cases passed \(1 WA/);
  await after(save("problems/p/solution.ts", "for (;;);"), /limits/);
  await after(save("problems/p/solution.ts", source), /WA   9[^]*AC   1/);
  await after(() => workspace.write({ "problems/p/problem.json": "{" }), settles("not valid JSON"));
  running.child.kill("SIGINT");
  expect((await running.ended).status).toBe(0);
});

test("what the checker and cases.ts import is watched too", async () => {
  const workspace = doubling({
    "problems/p/checker.ts":
      'import { defineChecker } from "tsjudge";\nimport { ok } from "../../rule.ts";\nexport default defineChecker(() => ok);',
    "problems/p/cases.ts":
      'import { defineCases } from "tsjudge";\nimport "../../sizes.ts";\nexport default defineCases({});',
    "rule.ts": "export const ok = true;",
    "sizes.ts": "export {};",
  });
  const { after, save } = watching(workspace, ["p"]);
  await after(() => {}, settles("1 of 1 case passed"));
  expect(await after(save("rule.ts", "export const ok = false;"), /case passed/)).toContain("(1 WA)");
  await after(save("sizes.ts", 'throw new Error("no sizes");'), /no sizes/);
});

test("with no id it turns to the problem saved or received, and a contest starts at its first", async () => {
  const workspace = doubling({ "problems/q/solution.js": DOUBLE });
  const { after, save } = watching(workspace, ["--port", "0"]);
  const [, port] = /localhost:(\d+)/.exec(await after(() => {}, /Ctrl-C stops/))!;
  await after(save("problems/q/solution.js", `${DOUBLE}//`), settles("q has no cases"));
  await after(save("problems/p/solution.js", `${DOUBLE}//`), settles("1 of 1 case passed"));

  const send = (letter) =>
    fetch(`http://127.0.0.1:${port}/`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({
        name: letter,
        url: `https://codeforces.com/contest/4/problem/${letter}`,
        timeLimit: 1000,
        memoryLimit: 64,
        tests: [{ input: "1\n", output: "1\n" }],
        batch: { id: "contest", size: 2 },
      }),
    });
  const printed = await after(
    () => send("A").then(() => send("B")),
    /(?=[^]*case passed)[^]*\[2\/2\] 4B[^]*Watching/,
  );
  expect(printed).toContain("problems/4A/solution.ts");
  expect(printed).not.toContain("problems/4B/solution.ts");
  await after(save("problems/4B/solution.ts", DOUBLE), /4B\/solution\.ts[^]*WA/);
});

test("a busy port does not stop the watching, and a reader that leaves ends it", async () => {
  const other = createServer().listen(0, "127.0.0.1");
  await once(other, "listening");
  onTestFinished(() => void other.close());
  const workspace = doubling();
  const { running, after } = watching(workspace, ["--port", String(other.address().port)]);
  await after(() => {}, /1 of 1 case passed[^]*Not receiving problems\. Port \d+ is in use/);

  const headed = workspace.start(["watch", "p"]);
  headed.child.stdout.once("data", () => headed.child.stdout.destroy());
  expect((await headed.ended).status).toBe(0);
  expect(running.child.exitCode).toBe(null);
});
