// What the two sorting pictures share: bars that keep their identity, and the ranges on the call stack.
import type { Caption, Shape, Step, Tone, TracedCall } from "tsjudge";

export interface Bar {
  id: number;
  value: number;
  /** From 0 to 1, by value. */
  height: number;
}

export type Range = [left: number, right: number];

export const DEMONSTRATION = "8\n25\n36\n18\n12\n15\n41\n29\n19";
export const OPENING: Caption = { en: "The array as it was read.", ko: "입력받은 배열입니다." };
export const BASELINE = 292;
const MOST_BARS = 200;

export function barsOf(input: string): Bar[] {
  const [count, ...rest] = input.trim().split(/\s+/).map(Number);
  if (!(count >= 1 && count <= MOST_BARS)) throw new Error(`it draws 1 to ${MOST_BARS} values`);
  const values = rest.slice(0, count);
  if (values.length < count) throw new Error(`it has only ${values.length} of its ${count} values`);
  const [low, high] = [Math.min(0, ...values), Math.max(...values)];
  return values.map((value, id) => ({ id, value, height: 0.1 + (0.9 * (value - low)) / (high - low || 1) }));
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function slot(index: number, count: number): { x: number; width: number } {
  const pitch = Math.min(72, 600 / count);
  return { x: 320 + (index - count / 2) * pitch, width: pitch };
}

export function barShapes(
  bar: Bar,
  index: number,
  count: number,
  tone: Tone,
  baseline: number,
  tallest: number,
): Shape[] {
  const { x, width } = slot(index, count);
  const [key, height, text] = [`bar ${bar.id}`, bar.height * tallest, String(bar.value)];
  const shapes: Shape[] = [
    {
      kind: "box",
      key,
      x: x + width * 0.1,
      y: baseline - height,
      width: width * 0.8,
      height,
      radius: Math.min(5, width / 6),
      tone,
    },
  ];
  const size = Math.min(19, (1.6 * width) / text.length);
  if (size >= 9)
    shapes.push({
      kind: "text",
      key,
      x: x + width / 2,
      y: baseline - height - 12,
      size,
      tone: tone === "faint" ? "plain" : "ink",
      text,
    });
  return shapes;
}

/** The ranges of the recursive calls on the stack, outermost first. */
export function rangesOf(call: TracedCall | undefined, recursiveName: string): Range[] {
  const ranges: Range[] = [];
  for (; call; call = call.parent)
    if (call.name === recursiveName) ranges.unshift([Number(call.args[0]), Number(call.args[1])]);
  return ranges;
}

/** The indexes, a rule under them for each range on the stack, and the counts. */
export function frameShapes(
  count: number,
  ranges: Range[],
  tallies: [Caption, number][],
  language: keyof Caption,
): Shape[] {
  const text = tallies.map(([name, amount]) => `${name[language]} ${amount}`).join("    ");
  const shapes: Shape[] = [
    { kind: "text", key: "counts", x: 620, y: 20, size: 16, align: "end", tone: "plain", text },
  ];
  for (let index = 0; count <= 26 && index < count; index++) {
    const { x, width } = slot(index, count);
    shapes.push({
      kind: "text",
      key: `index ${index}`,
      x: x + width / 2,
      y: BASELINE + 14,
      size: 14,
      tone: "plain",
      text: String(index),
    });
  }
  const pitch = Math.min(8, 36 / ranges.length);
  ranges.forEach(([left, right], depth) => {
    const { x, width } = slot(left, count);
    const tone = depth === ranges.length - 1 ? "ink" : "faint";
    shapes.push({
      kind: "box",
      key: `range ${depth}`,
      x: x + width * 0.1,
      y: BASELINE + 28 + depth * pitch,
      width: Math.max(0, (right - left + 0.8) * width),
      height: pitch * 0.6,
      radius: 2,
      tone,
    });
  });
  return shapes;
}

/** The values on one line, with the active range in brackets, at each step that may have moved one. */
export function sketch(
  { array, ranges }: { array: (Bar | undefined)[]; ranges: Range[] },
  { kind }: Step,
): string[] | undefined {
  if (kind !== "helper" && kind !== "start" && kind !== "end") return undefined;
  const [left, right] = ranges.at(-1) ?? [-1, -1];
  const cells = array.map(
    (bar, index) => `${index === left ? "[" : " "}${bar?.value ?? "_"}${index === right ? "]" : " "}`,
  );
  return [cells.join("")];
}
