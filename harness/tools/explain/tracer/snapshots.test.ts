import fc from "fast-check";
import { expect, test } from "vitest";
import { Snapshots } from "./snapshots.ts";
import { valueText } from "./value-text.ts";

const textOf = (value, room = 1e6) => valueText(value, room).text;

test("nested arrays of plain values read back as themselves, and a shorter text is marked by its length", () => {
  const leaf = fc.oneof(fc.integer(), fc.string(), fc.boolean());
  fc.assert(
    fc.property(fc.array(fc.oneof(leaf, fc.array(leaf))), fc.nat(50), (value, room) => {
      const [whole, brief] = [textOf(value), textOf(value, room)];
      expect(JSON.parse(whole)).toEqual(value);
      expect([brief.slice(0, room), brief.length > room]).toEqual([
        whole.slice(0, room),
        whole.length > room,
      ]);
    }),
  );
});

test("describes containers and cycles, and runs none of the program's code", () => {
  const fail = () => expect.unreachable();
  const node = { "a b": new Map([[1n, new Set([null])]]), bytes: Uint8Array.of(1) };
  node.self = node;
  Object.defineProperty(node, "lazy", { get: fail, enumerable: true });
  expect(textOf(node)).toBe('{"a b": Map {1n => Set {null}}, bytes: [1], self: [Circular], lazy: [Getter]}');
  expect(textOf(new Proxy([], { get: fail, ownKeys: fail }))).toContain("Proxy");
});

test("a grid that changes in place is recorded as it was each time, and equal grids share a number", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(2), fc.nat(2), fc.nat(1))), (edits) => {
      const [kept, rows, numbers] = [[], [], new Map()];
      const snapshots = new Snapshots(({ snapshot, cells }) =>
        cells ? rows.push(cells) : kept.push(snapshot),
      );
      const grid = [0, 1, 2].map(() => [0, 0, 0]);
      for (const [y, x, cell] of edits) {
        grid[y][x] = cell;
        const number = snapshots.take(grid);
        expect(kept[number].grid.map((row) => rows[row].map(Number))).toEqual(grid);
        numbers.set(String(grid), number);
      }
      expect(kept).toHaveLength(numbers.size);
    }),
  );
});

test.each([[[]], [[1, 2]], [["ab", "c"]], [[[[1]]]]])("%j is no grid", (value) => {
  expect(new Snapshots(() => {}).takeGrid(value)).toBeUndefined();
});
