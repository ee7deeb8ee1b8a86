import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { makeSubmission } from "../../verdict/submit/submission.ts";
import { folder } from "../../../scripts/testing/workspace.ts";

const TWO_HEAPS = `import { Heap } from "../lib/heap.ts";
import { SegmentTree } from "../lib/segment-tree.ts";
const least = new Heap<number>();
const most = new Heap<number>((a, b) => b - a);
for (const value of [2, 40]) [least, most].forEach((heap) => heap.push(value));
`;
const ANSWER = "console.log(least.pop()! + most.pop()!);";

async function bundled(rest, files = {}) {
  const workspace = folder({ "problems/p/solution.ts": TWO_HEAPS + rest })
    .copy("problems/lib")
    .write(files);
  const { code, toSource } = await makeSubmission(
    { settings: {}, workspace },
    workspace.path("problems/p/solution.ts"),
  );
  let printed, stack;
  try {
    runInNewContext(code, { console: { log: (value) => (printed = value) } }, "bundle");
  } catch (error) {
    stack = Array.from(error.stack.matchAll(/bundle:(\d+):(\d+)/g), ([, line, column]) =>
      toSource(+line, +column),
    );
  }
  return { printed, stack, code, heaps: code.match(/^var Heap\d* = class/gm).length, root: workspace.root };
}

test("each new of a container gets a copy, which names no folder of this machine", async () => {
  const { printed, heaps, code, root } = await bundled(ANSWER);
  expect({ printed, heaps }).toEqual({ printed: 42, heaps: 2 });
  expect(code).not.toContain(root);
  expect(code).not.toContain("copy2");
});

test.each([
  "if (most instanceof Heap)",
  "class Mine extends Heap<number> {} if (Mine.prototype instanceof Heap)",
  "if (least.constructor === most.constructor)",
  "Object.assign(Heap.prototype, { works: true }); if ('works' in most)",
])("a class is left alone where the program could tell: %s", async (condition) => {
  expect(await bundled(`${condition} ${ANSWER}`)).toMatchObject({ printed: 42, heaps: 1 });
});

test("a class that the user has given a static field is left alone", async () => {
  const heap = `export class Heap<T> {
    static made = 0;
    number = ++Heap.made;
    constructor(_order?: (a: T, b: T) => number) {}
    push(_item: T) {}
  }`;
  const result = await bundled("console.log(40 + most.number);", { "problems/lib/heap.ts": heap });
  expect(result).toMatchObject({ printed: 42, heaps: 1 });
});

test("an error inside a copy is traced to the user's line", async () => {
  const trees =
    "new SegmentTree([1], Math.min, 0);\nconst tree = new SegmentTree([1], Math.max, 0);\ntree.get(5);";
  const { stack, code } = await bundled(trees);
  expect(code).toContain("var SegmentTree2 = class");
  expect(stack.at(-1)).toMatchObject({ file: expect.stringMatching(/solution\.ts$/), line: 8 });
});
