import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { piecesByDefinition } from "../_shared/pieces.ts";
import { countPieces } from "./pieces.ts";

const input = vi.hoisted(() => []);
vi.mock("./reader.ts", () => ({ readInts: (count) => Int32Array.from(input.splice(0, count)) }));

test.each([
  [1, 2],
  [8, 2],
  [9, 3],
])("a sheet of side %i, cut in %i, agrees with the definition", (size, parts) => {
  const marks = fc.array(fc.tuple(fc.nat(size * size - 1), fc.constantFrom(-1, 1)));
  fc.assert(
    fc.property(marks, (changes) => {
      const cells = Array(size * size).fill(0);
      for (const [index, value] of changes) cells.fill(value, index, index + 3);
      input.push(...cells);
      expect(countPieces({ size, parts, lowest: -1, highest: 1 })).toEqual(
        piecesByDefinition(size, cells, parts, [-1, 0, 1]),
      );
    }),
    { numRuns: 50 },
  );
});
