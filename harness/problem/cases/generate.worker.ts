// Makes one input from a built cases.ts, in a process of its own. See generate.ts.
import { writeFileSync } from "node:fs";
import type { Cases } from "../../base/api/index.ts";
import { completed } from "./described.ts";
import { fulfil, type Order } from "./order.ts";

const [orderJson, growth, checks, inputFile, factsFile, ...artifacts] = process.argv.slice(2);
const order = JSON.parse(orderJson) as Order;
// JSON has no Infinity.
order.plan.growth = Number(growth);
const exported = completed(...artifacts.map((path) => (require(path) as { default: Cases }).default));
const { input, ...facts } = fulfil(exported, order, checks === "answer" ? checks : undefined);
writeFileSync(inputFile, input);
writeFileSync(factsFile, JSON.stringify(facts));
