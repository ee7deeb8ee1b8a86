// The runtime's way out. Nothing in this folder may run the user's code, so only primitives are looked into.
import type { Sight } from "../findings.ts";
import { SIGHTINGS_FILE } from "../sighting.ts";

// An import would copy every property of fs, and so load its streams.
const { appendFileSync } = require("node:fs") as typeof import("node:fs");

const LONGEST_TEXT = 40;
const path = `${process.cwd()}/${SIGHTINGS_FILE}`;
const told: Partial<Record<Sight, boolean[]>> = {};

function clipped(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}

function spelt(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(clipped(value));
  if (Array.isArray(value)) return "[…]";
  if (Object(value) === value) return "{…}";
  // From 2^53 on, String gives the shortest digits that would parse back, and not the value itself.
  const isLong = Number.isInteger(value) && Math.abs(value as number) < 1e21;
  return clipped(String(isLong ? BigInt(value as number) : value));
}

export function hasTold(sight: Sight, site: number): boolean {
  return told[sight]?.[site] === true;
}

/** Only the first time for each site. */
export function tell(sight: Sight, site: number, ...values: unknown[]): void {
  if (hasTold(sight, site)) return;
  (told[sight] ??= [])[site] = true;
  appendFileSync(path, `${JSON.stringify({ sight, site, values: values.map(spelt) })}\n`);
}
