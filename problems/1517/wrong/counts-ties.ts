// >= where > was meant: equal values are never swapped.
// verdict: WA on all-equal, ties
import { allNumbers } from "../../_shared/input.ts";

const values = allNumbers().slice(1);
console.log(
  values.reduce(
    (count, value, index) => count + values.slice(0, index).filter((earlier) => earlier >= value).length,
    0,
  ),
);
