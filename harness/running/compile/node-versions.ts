// What each judge's Node has. No other file compares versions.
import { naturalOrder } from "../../base/core/names.ts";
import builtins from "./builtins.json";

// For each built-in that Node 15.8 lacks, the oldest judge's Node that has it. scripts/survey-builtins.ts writes it.
const SINCE = new Map<string, string>(Object.entries(builtins));

/** Syntax that the bundler can rewrite, by the version that brought it. A plain script is spared the bundler. */
const NEW_SYNTAX: [string, RegExp][] = [
  ["16.0.0", /\brequire\s*\(\s*["'`]node:/],
  ["16.11.0", /\bstatic\s*\{|#[\w$]+\s+in\b/],
  ["24.0.0", /\busing\s+[\w$]+\s*=/],
];

function isBefore(nodeVersion: string, since: string | undefined): boolean {
  return since !== undefined && naturalOrder(nodeVersion, since) < 0;
}

export function lacks(nodeVersion: string, name: string): boolean {
  return isBefore(nodeVersion, SINCE.get(name));
}

export function mayNeedLowering(text: string, nodeVersion: string): boolean {
  return NEW_SYNTAX.some(([since, syntax]) => isBefore(nodeVersion, since) && syntax.test(text));
}

/** A bundle must run both on the judge and here. */
export function bundlerTarget(nodeVersion: string): string {
  return `node${isBefore(nodeVersion, process.versions.node) ? nodeVersion : process.versions.node}`;
}

/** The bundler cannot rewrite the syntax inside a regular expression, which grew in Node 23. */
export function ecmaVersionOf(nodeVersion: string): 2024 | "latest" {
  return isBefore(nodeVersion, "23") ? 2024 : "latest";
}
