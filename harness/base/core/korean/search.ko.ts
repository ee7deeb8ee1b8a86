// The messages of judge and stress in harness/verdict.
import type { Translations } from "./types.ko.ts";

export const SEARCH = {} satisfies Translations;
