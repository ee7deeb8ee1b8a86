// Runs the docs: each page's example files and commands, in order, in a copy of the workspace.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { settingsSchema } from "../harness/base/core/settings.ts";
import { ROOT, tsjudge } from "./testing/command.ts";
import { folder } from "./testing/workspace.ts";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(join(ROOT, page), "utf8");
// How many inputs a search tries, and which is the slowest, depends on the machine.
const withoutFigures = (text) =>
  text.replace(/ +[\d.]+ (ms|MB|KB|generated)/g, " N $1").replace(/\d{6,}|(?<=seen on case )\S+/g, "N");

// This suite is `npm test`, install.test.ts runs the installing, and the benchmark is no test.
const COVERED_ELSEWHERE = /^npm (test|ci|pack|install|run bench|run test:full)\b/;

async function runCommand(workspace, line) {
  const match = /^(?:echo (.+) \| )?(?:npm run(?: -s)?|tsjudge) (.+?)(?: # exits (\d))?$/.exec(line);
  expect(match, `the test cannot read the command ${line}`).not.toBeNull();
  const [, input = "", command, status = 0] = match!;
  const words = command.split(" ").filter((word) => word !== "--");
  if (["watch", "listen"].includes(words[0])) {
    const running = workspace.start(words.length === 1 ? [...words, "--port", "0"] : words);
    await vi
      .waitUntil(() => running.stdout.includes("Ctrl-C stops"), 60_000)
      .finally(() => running.child.kill());
    return "";
  }
  const result = await workspace.run(words, { input });
  expect({ line, status: result.status, all: result.all }).toMatchObject({ status: Number(status) });
  return result.stdout;
}

describe.each(PAGES)("%s", (page) => {
  const blocks = [...read(page).matchAll(/^```(\w+) ?(.*)\n([^]*?)^```$/gm)];

  test.each(blocks.some(([, language]) => language === "sh") ? [page] : [])(
    "commands and examples in %s work",
    { timeout: 600_000 },
    async () => {
      const workspace = folder().copy("problems", "fixtures", "catalog");
      let printed = "";
      for (const [, language, note, body] of blocks) {
        if (note.includes("/")) workspace.write({ [note]: body });
        const commands = language === "sh" ? body.trim().split(/\n| && /) : [];
        for (const line of commands.filter((each) => !COVERED_ELSEWHERE.test(each)))
          printed += await runCommand(workspace, line);
      }
      const shownOutputs = blocks
        .filter(([, , note]) => note === "output")
        .map(([, , , body]) => withoutFigures(body));
      expect(shownOutputs.filter((output) => !withoutFigures(printed).includes(output))).toEqual([]);
    },
  );

  test("links lead somewhere", () => {
    const anchorsOf = (file) =>
      [...readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm)].map(([, title]) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
    const dead = [...read(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].filter(([, path, anchor]) => {
      const file = path ? join(ROOT, dirname(page), path) : join(ROOT, page);
      return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
    });
    expect(dead.map(([link]) => link)).toEqual([]);
  });
});

test("every flag and every field of problem.json is documented", async () => {
  const docs = PAGES.map(read).join("\n");
  const verbs = (await tsjudge(["--help"])).stdout.match(/(?<=^ {2})\w+(?= \[options)/gm)!;
  const helps = [];
  for (const verb of verbs) helps.push(await tsjudge([verb, "--help"]));
  const names = [
    ...helps.flatMap(({ stdout }) => stdout.match(/--[\w-]+/g)),
    ...Object.keys(settingsSchema.entries).map((field) => `\`${field}\``),
  ];
  expect(verbs).toHaveLength(15);
  expect(names.filter((name) => !docs.includes(name))).toEqual([]);
});
