import { expect, test } from "vitest";
import { usageOfGroup } from "./macos.ts";

test("adds up one process group from ps", () => {
  const listing =
    "    1  9000  12:01.50\n  410  1200   0:00.25\n  410 40000   1:02.50\n 4100     5   0:09.00\n";
  expect(usageOfGroup(listing, 410)).toEqual({ cpuMs: 62_750, memoryKb: 41_200 });
  expect(usageOfGroup(listing, 41)).toBeUndefined();
});
