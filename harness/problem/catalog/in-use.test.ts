import { execFileSync } from "node:child_process";
import { renameSync, utimesSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { catalogFolder, doublingEntry, ownHome } from "../../../scripts/testing/catalog.ts";
import { DOUBLE, has, tsjudge } from "../../../scripts/testing/command.ts";
import { folder } from "../../../scripts/testing/workspace.ts";

const catalog = (...words) => tsjudge(["catalog", ...words]);
const verdictOf = async (number) =>
  (await folder({ [`problems/${number}/solution.js`]: DOUBLE, "fixtures/.keep": "" }).judge(number)).verdict;

const copiesIn = (home) => home.list("catalogs").filter((name) => !name.includes("."));

function commit({ root }) {
  const git = (...words) => execFileSync("git", ["-C", root, ...words], { encoding: "utf8" });
  git("init", "-q");
  git("add", "-A");
  git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "Add problems");
  return git("rev-parse", "HEAD").slice(0, 12);
}

test("with none in use, it says how to name one, and has none to update", async () => {
  ownHome();
  expect(await catalog()).toMatchObject({ status: 0, stdout: expect.stringContaining("No catalogue") });
  expect(await catalog("--update")).toMatchObject({
    status: 2,
    all: expect.stringContaining("No catalogue"),
  });
});

test.each(["", "testcase/boj"])("a folder is remembered, and its warning is given once: %j", async (part) => {
  ownHome();
  const source = catalogFolder();
  expect((await catalog(source.path(part))).stdout).toContain("will be run on this machine");
  const { stdout } = await catalog();
  expect(stdout).toContain(`${source.root}: 1 BOJ problem.`);
  expect(stdout).not.toContain("will be run");
  expect(await verdictOf("1000")).toBe("AC");
});

test("what is no catalogue is refused, and the one in use stays", async () => {
  ownHome();
  await catalog(catalogFolder().root);
  expect(await catalog(folder().root)).toMatchObject({ status: 2, all: expect.stringContaining("layout") });
  expect(await catalog("nowhere")).toMatchObject({ status: 2, all: expect.stringContaining("no folder") });
  expect(await verdictOf("1000")).toBe("AC");
});

test("a catalogue that has gone is reported, as is a damaged record", async () => {
  const home = ownHome();
  const source = catalogFolder();
  await catalog(source.root);
  source.remove();
  expect(await catalog()).toMatchObject({ status: 2, all: expect.stringContaining("no longer in") });
  home.write({ "catalog.json": "{" });
  expect(await catalog()).toMatchObject({ status: 2, all: expect.stringContaining("Delete that file") });
});

test.skipIf(!has("git"))("a Git URL is cloned and updated, and a failed update changes nothing", async () => {
  const home = ownHome();
  const source = catalogFolder();
  const first = commit(source);
  expect((await catalog(pathToFileURL(source.root).href)).stdout).toContain(`at commit ${first}`);

  for (const [name, text] of Object.entries(doublingEntry()))
    source.write({ [`testcase/boj/1001/${name}`]: text });
  const second = commit(source);
  expect(await verdictOf("1001")).toBe("JE");
  expect((await catalog("--update")).stdout).toMatch(new RegExp(`${second}.*2 BOJ problems`));

  renameSync(source.path(".git"), source.path("moved"));
  expect(await catalog("--update")).toMatchObject({
    status: 2,
    all: expect.stringContaining("Could not fetch"),
  });
  expect(await verdictOf("1001")).toBe("AC");
  expect(copiesIn(home)).toHaveLength(2);
});

test.skipIf(!has("git"))("only our own copy is ever deleted, a day after its last use", async () => {
  const home = ownHome();
  const mine = ["mine", "copy-abcdef"];
  for (const name of mine) home.write({ [`catalogs/${name}/testcase/boj/1/sample_1.in`]: "1" });
  const source = catalogFolder();
  commit(source);
  const age = () => home.list("catalogs").forEach((name) => utimesSync(home.path(`catalogs/${name}`), 0, 0));
  await catalog(home.path("catalogs/mine"));
  age();
  await catalog(pathToFileURL(source.root).href);
  const first = copiesIn(home);
  age();
  const updates = await Promise.all([1, 2].map(() => source.start(["catalog", "--update"]).ended));
  expect(updates.map(({ status }) => status)).toEqual([0, 0]);
  expect([copiesIn(home).length, copiesIn(home)]).toEqual([5, expect.arrayContaining([...mine, ...first])]);
  age();
  await catalog("--update");
  expect([copiesIn(home).length, copiesIn(home)]).toEqual([4, expect.arrayContaining(mine)]);
  expect(await verdictOf("1000")).toBe("AC");
});
