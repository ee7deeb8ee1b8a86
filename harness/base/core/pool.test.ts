import fc from "fast-check";
import { expect, test } from "vitest";
import { mapInParallel } from "./pool.ts";

test("whichever call ends first, the outcome is that of calling them one by one", () =>
  fc.assert(
    fc.asyncProperty(
      fc.scheduler(),
      fc.array(fc.integer({ min: -2, max: 9 })),
      fc.integer({ min: 1, max: 4 }),
      async (order, values, width) => {
        const outcome = mapInParallel(values.entries(), width, async ([index, value]) => {
          await order.schedule(Promise.resolve());
          if (value < 0) throw new Error(`item ${index}`);
          return 2 * value;
        }).catch(({ message }) => message);
        const failing = values.findIndex((value) => value < 0);
        expect(await order.waitFor(outcome)).toEqual(
          failing < 0 ? values.map((value) => 2 * value) : `item ${failing}`,
        );
      },
    ),
  ));
