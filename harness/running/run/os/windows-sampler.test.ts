import { expect, test } from "vitest";
import { has } from "../../../../scripts/testing/command.ts";
import { startSampler } from "./windows.ts";

test("without PowerShell there are no samples, and no hang", async () => {
  const sample = startSampler("no-such-powershell");
  expect([await sample(process.pid), await sample(process.pid)]).toEqual([undefined, undefined]);
});

// PowerShell 7 runs the same script on any OS.
test.runIf(has("pwsh"))("PowerShell reports a live process and not a missing one", async () => {
  const sample = startSampler("pwsh");
  const [own, missing] = await Promise.all([sample(process.pid), sample(2 ** 30)]);
  expect(own!.cpuMs).toBeGreaterThan(10);
  expect(own!.memoryKb).toBeGreaterThan(20_000);
  expect(missing).toBeUndefined();
});
