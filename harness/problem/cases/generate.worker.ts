// Makes one input from a built cases.ts, in a process of its own. See generate.ts.
import { writeFileSync } from "node:fs";
import type { Cases } from "../../base/api/index.ts";
import { completed } from "./described.ts";
import type { Generated, Order } from "./generate.ts";
import { makeInput } from "./random.ts";
import { firstBrokenRule } from "./rules.ts";

const [modulePath, orderJson, growth, inputFile, factsFile] = process.argv.slice(2);
const order = JSON.parse(orderJson) as Order;
const { random, large, validate } = completed((require(modulePath) as { default: Cases }).default);
// JSON has no Infinity.
const plan = { ...order.plan, growth: Number(growth) };
const { input, ...made } = makeInput(order.large === undefined ? random! : large![order.large], plan);
writeFileSync(inputFile, input);
const rule = order.validates && validate ? firstBrokenRule(validate, input) : undefined;
writeFileSync(factsFile, JSON.stringify({ ...made, rule } satisfies Omit<Generated, "input">));
