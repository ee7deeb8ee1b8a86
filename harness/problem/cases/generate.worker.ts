// Makes one input from a built cases.ts, in a process of its own. See cases-file.ts.
import { writeFileSync } from "node:fs";
import { deserialize } from "node:v8";
import type { Cases } from "../../base/api/index.ts";
import { completed, fulfil } from "./described.ts";
import type { Job } from "./cases-file.ts";

const [artifacts, order, checks] = deserialize(Buffer.from(process.argv[2], "base64")) as Job;
const exported = completed(...artifacts.map((path) => (require(path) as { default: Cases }).default));
const { input, ...facts } = fulfil(exported, order, checks);
writeFileSync("input", input);
writeFileSync("facts", JSON.stringify(facts));
