// Brute forces and references read with this, so that a bug in lib/ cannot be in both a solution and its check.
import { readFileSync } from "node:fs";

export function allWords(): string[] {
  return readFileSync(0, "utf8").trim().split(/\s+/);
}

export function allNumbers(): number[] {
  return allWords().map(Number);
}
