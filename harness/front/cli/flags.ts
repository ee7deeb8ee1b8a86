// Arguments and flags that several verbs declare.
import { InvalidArgumentError } from "commander";

export const ID = [
  "[id]",
  "a problem's id, folder or file, or a solution kept elsewhere (default: this folder's, or the last edited)",
] as const;
export const ID_OR_FILE = [
  "[id]",
  "a problem's id, folder or file, or a lone program (default: this folder's problem, or the last edited)",
] as const;
export const IDS = [
  "[ids...]",
  "problem ids, tags, solution files or folders of them (default: every problem)",
] as const;
export const SOLUTION = ["--solution <file>", "use this file in place of the problem's solution"] as const;
export const NODE = ["--node <path>", "run JavaScript on this Node executable"] as const;
export const JSON_FLAG = ["--json", "print one JSON document and nothing else"] as const;

export const COMPANION_PORT = 10_043;

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}
