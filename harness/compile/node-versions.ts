import { naturalOrder } from "../core/names.ts";
import builtins from "./builtins.json";

// For each built-in that Node 15.8 lacks, the oldest judge's Node that has it. scripts/survey-builtins.ts writes it.
const SINCE = new Map<string, string>(Object.entries(builtins));

export function lacks(nodeVersion: string, name: string): boolean {
  const since = SINCE.get(name);
  return since !== undefined && naturalOrder(nodeVersion, since) < 0;
}
