import { FINDINGS } from "./findings.ko.ts";
import { FRONT } from "./front.ko.ts";
import { PROBLEM } from "./problem.ko.ts";
import { RUNNING } from "./running.ko.ts";
import { SEARCH } from "./search.ko.ts";
import { TOOLS } from "./tools.ko.ts";

export const KOREAN = { ...RUNNING, ...PROBLEM, ...SEARCH, ...FINDINGS, ...TOOLS, ...FRONT };
