// The messages of harness/front.
import type { Translations } from "./types.ko.ts";

export const FRONT = {} satisfies Translations;
