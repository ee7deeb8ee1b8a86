// The messages of harness/problem.
import type { Translations } from "./types.ko.ts";

export const PROBLEM = {} satisfies Translations;
