// The K-th smallest is the least value that at least K values do not exceed.
import { allNumbers } from "../_shared/input.ts";

const [, k, ...values] = allNumbers();
console.log(Math.min(...values.filter((value) => values.filter((other) => other <= value).length >= k)));
