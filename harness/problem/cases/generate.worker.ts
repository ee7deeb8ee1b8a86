// Makes one input from a built cases.ts, in a process of its own. See generate.ts.
import { writeFileSync } from "node:fs";
import type { Cases } from "../../base/api/index.ts";
import { completed } from "./described.ts";
import type { Generated, Order } from "./generate.ts";
import { makeInput } from "./random.ts";
import { firstBrokenRule } from "./rules.ts";

const [orderJson, growth, inputFile, factsFile, ...artifacts] = process.argv.slice(2);
const order = JSON.parse(orderJson) as Order;
const exported = completed(...artifacts.map((path) => (require(path) as { default: Cases }).default));
const { validate, random, large, named } = exported;
// JSON has no Infinity.
const plan = { ...order.plan, growth: Number(growth) };
const generator =
  order.large === undefined ? named?.find(({ en }) => en === order.named)?.make : large![order.large];
const { input, ...made } = makeInput(generator ?? random!, plan);
writeFileSync(inputFile, input);
const rule = order.validates && validate ? firstBrokenRule(validate, input) : undefined;
writeFileSync(factsFile, JSON.stringify({ ...made, rule } satisfies Omit<Generated, "input">));
