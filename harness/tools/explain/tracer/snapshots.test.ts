import fc from "fast-check";
import { expect, test } from "vitest";
import { Grids } from "./grids.ts";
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

test("the reported cells rebuild a grid as it was each time", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(2), fc.nat(2), fc.integer({ min: -1, max: 1 }))), (edits) => {
      const [grid, rebuilt] = [[0, 1, 2].map(() => [0, 0, 0]), [[], [], []]];
      const grids = new Grids(({ cells }) => cells.forEach(([y, x, text]) => (rebuilt[y][x] = Number(text))));
      grids.follow("grid", grid);
      for (const [y, x, cell] of edits) {
        grid[y][x] = cell;
        grids.reportAll();
        expect(rebuilt).toEqual(grid);
      }
    }),
  );
});

test.each([[[]], [[1, 2]], [{ 0: [1] }], [[[[1]]]]])("%j is no grid", (value) => {
  const events = [];
  new Grids((event) => events.push(event)).follow("value", value);
  expect(events).toEqual([]);
});
