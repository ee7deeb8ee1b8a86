import { expect, test } from "vitest";
import hanoi from "../../../problems/11729/pictures/recursion.ts";
import quadtree from "../../../problems/1992/pictures/check-then-split.ts";
import mergeSort from "../../../problems/2751/pictures/merge-sort.ts";
import quicksort from "../../../problems/2751/pictures/quicksort-lomuto.ts";
import { explain, explainCode } from "../../../scripts/testing/explained.ts";
import { Replay } from "./replay.ts";

const END = { kind: "end", printed: "" };
const textsOf = (shapes) => shapes.flatMap((shape) => shape.text ?? []);

test("every Hanoi state is legal, forwards and backwards, and the terminal numbers the moves", async () => {
  const { trace, stdout } = await explain(["11729"]);
  const replay = new Replay(trace, hanoi);
  const states = [...trace.steps.keys(), ...[...trace.steps.keys()].toReversed()].map(
    (index) => (replay.seek(index), structuredClone(replay.state.pegs)),
  );
  for (const pegs of states) {
    expect(pegs.flat().toSorted((a, b) => a - b)).toEqual([1, 2, 3, 4]);
    expect(pegs).toEqual(pegs.map((stack) => stack.toSorted((a, b) => b - a)));
  }
  expect(states).toEqual(states.toReversed());
  expect(states[trace.steps.length - 1]).toEqual([[], [], [4, 3, 2, 1]]);
  expect(stdout).toMatch(/ 8\. Move disk 4 from peg 1 to peg 3\.\n(.*\n){3}.*=======  +=========\n/);
});

test.each([
  ["merge-sort", mergeSort, "5\n2 -1 2 -1 0", [-1, -1, 0, 2, 2], { stores: 12 }],
  ["merge-sort", mergeSort, "4\n5 3 8 1 9 2", [1, 3, 5, 8], { stores: 8 }],
  ["lomuto", quicksort, "6\n6 5 4 3 2 1", [1, 2, 3, 4, 5, 6], { comparisons: 15, deepest: 6 }],
  ["lomuto", quicksort, "4\n3 3 1 3", [1, 3, 3, 3], { calls: 7, comparisons: 3 + 2 + 1, swaps: 4 + 1 + 2 }],
])(
  "the bars of %s are the values that the program read, and end up sorted (%#)",
  async (variant, picture, input, sorted, counts) => {
    const { trace } = await explain(["2751", variant], { input });
    const replay = new Replay(trace, picture);
    replay.seek(trace.steps.length - 1);
    expect(replay.state.array.map((bar) => bar.value)).toEqual(sorted);
    expect(replay.state).toMatchObject(counts);
  },
);

test("quicksort tells the depth now from the deepest so far", () => {
  const state = { ...quicksort.start("2\n2 1"), ranges: [[0, 1]], deepest: 2, comparisons: 1 };
  expect(textsOf(quicksort.draw(state, "en"))[0]).toMatch(/depth 1 +deepest 2 +comparisons 1 +swaps 0/);
});

test("one of anything is singular", () => {
  expect(hanoi.caption({ ...hanoi.start("1"), moves: 1 }, END).en).toContain("after 1 move.");
  expect(quadtree.caption({ ...quadtree.start("1\n0"), text: "0" }, END).en).toContain("1 character.");
  const sorted = { ...quicksort.start("2\n2 1"), comparisons: 1, swaps: 1 };
  expect(quicksort.caption(sorted, END).en).toContain("1 comparison and 1 swap.");
});

test("the quadtree's string is whole for any 16×16 image, and marked where it is cut", () => {
  const checkered = (size) => (size === 2 ? "(0110)" : `(${checkered(size / 2).repeat(4)})`);
  const drawn = (text) => textsOf(quadtree.draw({ ...quadtree.start("1\n0"), text }, "en")).slice(1);
  expect(drawn(checkered(16)).join("")).toBe(`The string so far${checkered(16)}`);
  const [title, ...letters] = drawn(checkered(32));
  expect(title).toBe(`… after the first ${checkered(32).length - letters.length} characters`);
  expect(quadtree.sketch({ text: checkered(16) }, { kind: "print", call: {} })[0]).toMatch(/^….{70}$/);
});

test("a picture declines an input that it cannot draw, and the tree is shown alone", async () => {
  expect(() => mergeSort.start("4\n5 3")).toThrow("only 2 of its 4 values");
  expect(await explain(["2751"], { input: `300\n${"1\n".repeat(300)}` })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("No picture for this input: it draws 1 to 200 values"),
  });
});

test("a picture is given plain values as they were, and anything else as a short description", async () => {
  const files = {
    "problems/p/pictures/solution.ts": `export default { start: () => 0, apply() {}, draw: () => [],
      caption: (_, { call }) => call && { en: JSON.stringify(call.args), ko: "" } };`,
  };
  const code = "const f = (n, s, b, list, big) => n && f(0);\nf(1, 'x', false, [[1, 2], [3]], 5n);";
  expect((await explainCode(code, { files })).stdout).toContain('[1,"x",false,"[ [ 1, 2 ], [ 3 ] ]","5n"]');
});
