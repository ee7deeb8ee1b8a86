// The messages of harness/tools.
import type { Translations } from "./types.ko.ts";

export const TOOLS = {} satisfies Translations;
