// Prints a built entry's answer to the input, in a process of its own, as a reference program would.
import { readFileSync, writeFileSync } from "node:fs";
import type { Entry } from "../../base/api/problem.ts";
import { answerTo } from "./entry.ts";

const entry = (require(process.argv[2]) as { default: Entry }).default;
writeFileSync(1, answerTo(entry, readFileSync(0, "utf8")));
