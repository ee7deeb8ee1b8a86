import fc from "fast-check";
import { expect, test } from "vitest";
import { Outline } from "./outline.ts";
import { Player } from "./player.ts";

/** A tree is the list of its children. */
function playerOf(roots) {
  const trace = { calls: [], steps: [{ kind: "start" }], snapshots: [] };
  function add(children, parent, depth) {
    const call = trace.calls.push({ label: `F(${trace.calls.length}, 0)`, args: [], parent, depth }) - 1;
    trace.steps.push({ kind: "call", call });
    for (const child of children) add(child, call, depth + 1);
    trace.steps.push({ kind: "return", call });
  }
  for (const root of roots) add(root, undefined, 0);
  trace.steps.push({ kind: "end" });
  return new Player(trace.steps, new Outline(trace), () => {});
}

test("whatever is folded, steps and rows visit just the visible calls, and a jump uncovers its call", () => {
  const tree = fc.letrec((tie) => ({
    tree: fc.oneof({ maxDepth: 4 }, fc.constant([]), fc.array(tie("tree"), { maxLength: 3 })),
  })).tree;
  fc.assert(
    fc.property(
      fc.array(tree, { minLength: 1, maxLength: 3 }),
      fc.array(fc.nat()),
      fc.nat(),
      (roots, folds, pick) => {
        const player = playerOf(roots);
        const { outline } = player;
        const { calls } = outline;
        player.select(pick % calls.length);
        for (const fold of folds) player.refold(() => outline.toggle(fold % calls.length));
        const isHidden = (call) =>
          call !== undefined && (outline.isFolded(calls[call].parent) || isHidden(calls[call].parent));
        const visible = [...calls.keys()].filter((call) => !isHidden(call));
        expect(visible).toContain(player.call);

        player.jump(0);
        expect(visible.map(() => (player.moveByRow(1), player.call))).toEqual(visible);
        player.jump(0);
        const stepped = [...visible, ...visible].map(() => (player.step(1), player.call));
        expect([...new Set(stepped), player.position]).toEqual([...visible, player.last - 1]);
        player.select(pick % calls.length);
        expect(outline.visible).toContain(pick % calls.length);
      },
    ),
  );
});
