import { expect, test } from "vitest";
import { usageOfGroup } from "./macos.ts";

test("adds up one process group from ps", () => {
  const listing =
    "    1  9000  12:01.50 R\n  410  1200   0:00.25 Ss\n  410 40000   1:02.50 R+\n 4100     5   0:09.00 S\n";
  expect(usageOfGroup(listing, 410)).toEqual({ cpuMs: 62_750, memoryKb: 41_200, activity: "running" });
  expect(usageOfGroup(listing, 4100)?.activity).toBe("sleeping");
  expect(usageOfGroup(listing, 41)).toBeUndefined();
});
