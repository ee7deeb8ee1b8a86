import { existsSync, truncateSync, utimesSync, writeFileSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Folder } from "../../../scripts/testing/command.ts";
import { stored } from "./store.ts";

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
const textIn = (folder) => readFileSync(join(folder, "text"), "utf8");

test("callers that ask at once share one making, and another key has its own", async () => {
  const make = writing("one");
  const folders = await Promise.all([stored(1, make), stored(1, make), stored(2, writing("two"))]);
  expect(folders.map(textIn)).toEqual(["one", "one", "two"]);
  expect(make).toHaveBeenCalledOnce();
});

test("a failure leaves nothing, and an entry that was cut short is made again", async () => {
  let failedIn;
  const failing = async (folder) => {
    failedIn = folder;
    throw new Error("no luck");
  };
  await expect(stored(1, failing)).rejects.toThrow("no luck");
  expect(existsSync(failedIn)).toBe(false);
  truncateSync(join(await stored(1, writing("whole")), "text"), 2);
  expect(textIn(await stored(1, writing("again")))).toBe("again");
});

test("a caller that waits for another can be cancelled", async () => {
  let finish;
  const first = stored(1, () => new Promise((resolve) => (finish = resolve)));
  await vi.waitUntil(() => finish, { timeout: 60_000 });
  await expect(stored(1, writing(""), AbortSignal.abort(new Error("stop")))).rejects.toThrow("stop");
  finish();
  await first;
});

test("past the limit, what has gone unused for longest goes, unless it may be in use", async () => {
  const sparse = async (folder) => {
    writeFileSync(join(folder, "text"), "");
    truncateSync(join(folder, "text"), 800 << 20);
  };
  const folders = [await stored(0, sparse), await stored(1, sparse), await stored(2, sparse)];
  expect(folders.map(existsSync)).toEqual([true, true, true]);
  for (const [index, folder] of folders.entries()) utimesSync(dirname(folder), index, index);
  await stored(0, sparse);
  await stored(3, writing(""));
  expect(folders.map(existsSync)).toEqual([true, false, true]);
});
