// The messages of harness/base and harness/running.
import type { Translations } from "./types.ko.ts";

export const RUNNING = {} satisfies Translations;
