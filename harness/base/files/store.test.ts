import {
  existsSync,
  readdirSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
  readFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Folder } from "../../../scripts/testing/command.ts";
import { recalled, stored } from "./store.ts";

let home;
beforeEach(() => {
  home = new Folder();
  vi.stubEnv("TSJUDGE_HOME", home.root);
});
afterEach(() => {
  vi.unstubAllEnvs();
  home.remove();
});

const writing = (text) =>
  vi.fn<(folder: string) => Promise<void>>(async (folder) =>
    writeFileSync(join(folder, "text"), await sleep(20, text)),
  );
const textIn = ({ folder }) => readFileSync(join(folder, "text"), "utf8");

test("callers that ask at once share one making, and another key has its own", async () => {
  const make = writing("one");
  const folders = await Promise.all([stored(1, make), stored(1, make), stored(2, writing("two"))]);
  expect(folders.map(textIn)).toEqual(["one", "one", "two"]);
  expect(make).toHaveBeenCalledOnce();
});

test("a failure leaves nothing", async () => {
  let failedIn;
  const failing = async (folder) => {
    failedIn = folder;
    throw new Error("no luck");
  };
  await expect(stored(1, failing)).rejects.toThrow("no luck");
  expect(existsSync(failedIn)).toBe(false);
});

test("whichever file of the store is cut or changed, what is read is what was made", async () => {
  const read = async () => [
    textIn(await stored(1, writing("whole"))),
    await recalled(2, "name", async () => "42\n"),
  ];
  const damage = fc.tuple(fc.nat(), fc.nat(), fc.boolean());
  await fc.assert(
    fc.asyncProperty(damage, async ([which, where, isCut]) => {
      await read();
      const paths = readdirSync(home.root, { recursive: true }).map((name) => home.path(name));
      const files = paths.filter((path) => statSync(path).isFile() && statSync(path).size > 0);
      const bytes = readFileSync(files[which % files.length]);
      bytes[where % bytes.length] ^= 1;
      writeFileSync(files[which % files.length], isCut ? bytes.subarray(0, where % bytes.length) : bytes);
      expect(await read()).toEqual(["whole", "42\n"]);
    }),
    { numRuns: 30 },
  );
});

test("a caller that waits for another can be cancelled", async () => {
  let finish;
  const first = stored(1, () => new Promise((resolve) => (finish = resolve)));
  await vi.waitUntil(() => finish, { timeout: 60_000 });
  await expect(stored(1, writing(""), { signal: AbortSignal.abort(new Error("stop")) })).rejects.toThrow(
    "stop",
  );
  finish();
  await first;
});

test("past the limit, what has gone unused for longest goes, unless it may be in use", async () => {
  const made = [await stored(0, writing("")), await stored(1, writing("")), await stored(2, writing(""))];
  const folders = made.map(({ folder }) => folder);
  const hoursAgo = (path, hours) => utimesSync(path, 0, Date.now() / 1000 - 3600 * hours);
  for (const folder of folders) truncateSync(join(folder, "text"), 800 << 20);
  hoursAgo(home.path("cache/.trimmed"), 2);
  await stored(3, writing(""));
  expect(folders.map(existsSync)).toEqual([true, true, true]);
  for (const [index, hours] of [2, 4, 3].entries()) hoursAgo(folders[index], hours);
  hoursAgo(home.path("cache/.trimmed"), 2);
  await stored(4, writing(""));
  expect(folders.map(existsSync)).toEqual([true, false, true]);
});
