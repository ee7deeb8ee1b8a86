import { expect, test } from "vitest";
import { DOUBLE } from "../../../scripts/testing/command.ts";
import { doubling } from "../../../scripts/testing/workspace.ts";

test.each(["xterm", "dumb"])(
  "typed text keeps blank, long and unfinished lines on the terminal %s",
  async (TERM) => {
    const long = "7 ".repeat(3000);
    const workspace = doubling({
      "problems/p/solution.js": 'console.log(JSON.stringify(require("fs").readFileSync(0, "utf8")));',
    });
    const replies = [["Ctrl-D", `a\r\rb\r\n${long}\r가 c\x04`]];
    const { stdout } = await workspace.run(["try", "p"], { replies, env: { TERM } });
    expect(JSON.parse(stdout)).toBe(`a\n\nb\n${long}\n가 c\n`);
  },
);

test.each([
  ["\r", true],
  ["네\r", true],
  ["ㅛ\r", true],
  ["n\r", false],
  ["\x04", false],
])("the reply %j to a question means %s", async (keys, isYes) => {
  const workspace = doubling({ "problems/p/brute.js": DOUBLE });
  const replies = [
    ["Paste the input", "5\x04"],
    ["Paste the answer", "\x04"],
    ["[Y/n]", keys],
  ];
  const { all } = await workspace.run(["add", "p"], { replies });
  expect(all).toMatch(isYes ? /\[Y\/n][^]*Added fixtures/ : /\[Y\/n][^]*Nothing was added/);
});
