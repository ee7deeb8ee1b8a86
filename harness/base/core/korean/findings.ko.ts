// The messages of diagnose and submit in harness/verdict.
import type { Translations } from "./types.ko.ts";

export const FINDINGS = {} satisfies Translations;
