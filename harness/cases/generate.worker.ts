// Makes one input from a built cases.ts, in a process of its own. See generate.ts.
import { writeFileSync } from "node:fs";
import type { Cases } from "../api/index.ts";
import type { Order } from "./generate.ts";
import { generateInput } from "./random.ts";
import { firstBrokenRule } from "./rules.ts";

const [modulePath, orderJson, growth, inputFile, ruleFile] = process.argv.slice(2);
const order = JSON.parse(orderJson) as Order;
const { random, large, validate } = (require(modulePath) as { default: Cases }).default;
// JSON has no Infinity.
const plan = { ...order.plan, growth: Number(growth) };
const input = generateInput(order.large === undefined ? random! : large![order.large], plan);
writeFileSync(inputFile, input);
writeFileSync(ruleFile, (order.validates && validate && firstBrokenRule(validate, input)) || "");
