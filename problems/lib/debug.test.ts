import { expect, test, vi } from "vitest";
import { debug } from "./debug.ts";

test("prints to standard error alone", () => {
  const [error, log] = ["error", "log"].map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  debug("row", [1, 2]);
  expect([error.mock.calls, log.mock.calls]).toEqual([[["row", [1, 2]]], []]);
});
