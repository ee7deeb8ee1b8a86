// The image with the current block outlined and settled blocks tinted, and the string so far.
import { definePicture, type Caption, type Shape, type Step } from "tsjudge";

type Block = [top: number, left: number, size: number];

interface State {
  rows: string[];
  current?: Block;
  settled: Block[];
  split: Block[];
  text: string;
  fresh: number;
}

const SIDE = 320;
const MARGIN = 20;
const TEXT = { x: 366, y: 62, width: 260, height: 282 };
/** The string is set in the largest of these sizes that holds it. The smallest holds any 16×16 image's. */
const LETTER_SIZES = [25, 18, 14];
const SKETCH_WIDTH = 70;

function caption({ current, text }: State, { kind, call, printed }: Step): Caption | undefined {
  if (kind === "start")
    return { en: "The whole image is the first block.", ko: "그림 전체가 첫 번째 블록입니다." };
  if (!current)
    return {
      en: `The image is now a string of ${text.length} ${text.length === 1 ? "character" : "characters"}.`,
      ko: `그림이 ${text.length}글자의 문자열이 되었습니다.`,
    };
  const [top, left, size] = current;
  const name = `${size}×${size}`;
  if (kind === "call")
    return {
      en: `Take the ${name} block at row ${top}, column ${left}.`,
      ko: `${top}행 ${left}열의 ${name} 블록을 봅니다.`,
    };
  if (kind === "return") return { en: `This ${name} block is done.`, ko: `이 ${name} 블록은 끝났습니다.` };
  if (kind === "helper")
    return call!.result
      ? { en: "Its cells are all the same.", ko: "모든 칸이 같습니다." }
      : { en: "It holds both 0 and 1.", ko: "0과 1이 섞여 있습니다." };
  if (printed === "(")
    return { en: "Open a bracket and cut it into four.", ko: "괄호를 열고 넷으로 나눕니다." };
  if (printed === ")")
    return {
      en: "All four quarters are written: close the bracket.",
      ko: "네 조각을 모두 적었으니 괄호를 닫습니다.",
    };
  return {
    en: `One digit stands for the whole block: write ${printed}.`,
    ko: `블록 전체를 숫자 하나로 적습니다: ${printed}`,
  };
}

function stringShapes({ text, fresh }: State, language: keyof Caption): Shape[] {
  const layouts = LETTER_SIZES.map((size) => {
    const [columns, lines] = [TEXT.width / (0.68 * size), TEXT.height / (1.2 * size)].map(Math.floor);
    return { size, columns, lines };
  });
  const { size, columns, lines } =
    layouts.find((each) => text.length <= each.columns * each.lines) ?? layouts.at(-1)!;
  const skipped = Math.max(0, Math.ceil(text.length / columns) - lines) * columns;
  const title =
    skipped > 0
      ? { en: `… after the first ${skipped} characters`, ko: `… 앞의 ${skipped}글자 생략` }
      : { en: "The string so far", ko: "지금까지의 문자열" };
  const letters = Array.from(text.slice(skipped), (letter, offset): Shape => ({
    kind: "text",
    key: `letter ${skipped + offset}`,
    x: TEXT.x + ((offset % columns) + 0.5) * 0.68 * size,
    y: TEXT.y + (Math.floor(offset / columns) + 0.5) * 1.2 * size,
    size,
    tone: skipped + offset >= fresh ? "focus" : /\d/.test(letter) ? "done" : "ink",
    text: letter,
  }));
  return [
    {
      kind: "text",
      key: "title",
      x: TEXT.x,
      y: 36,
      size: 16,
      align: "start",
      tone: "plain",
      text: title[language],
    },
    ...letters,
  ];
}

function draw(state: State, language: keyof Caption): Shape[] {
  const { rows, current, settled, split } = state;
  const unit = SIDE / rows.length;
  const at = (
    [top, left, size]: Block,
    inset = 0,
  ): { key: string; x: number; y: number; width: number; height: number } => ({
    key: `${top} ${left} ${size}`,
    x: MARGIN + left * unit + inset,
    y: MARGIN + top * unit + inset,
    width: size * unit - 2 * inset,
    height: size * unit - 2 * inset,
  });
  const shapes: Shape[] = [];
  rows.forEach((row, top) => {
    row.split("").forEach((digit, left) => {
      const cell = at([top, left, 1], unit / 40);
      shapes.push({ ...cell, kind: "box", tone: digit === "1" ? "plain" : "faint" });
    });
  });
  for (const block of settled) shapes.push({ ...at(block), kind: "tint", tone: "done" });
  for (const block of split) {
    const { key, x, y, width } = at(block);
    const stroke = Math.min(2, unit / 6);
    shapes.push({
      kind: "box",
      key: `across ${key}`,
      x,
      y: y + (width - stroke) / 2,
      width,
      height: stroke,
      tone: "ink",
    });
    shapes.push({
      kind: "box",
      key: `down ${key}`,
      x: x + (width - stroke) / 2,
      y,
      width: stroke,
      height: width,
      tone: "ink",
    });
  }
  if (rows.length <= 16) {
    rows.forEach((row, top) => {
      row.split("").forEach((digit, left) => {
        shapes.push({
          kind: "text",
          key: `${top} ${left}`,
          x: MARGIN + (left + 0.5) * unit,
          y: MARGIN + (top + 0.5) * unit,
          size: Math.min(22, unit * 0.6),
          tone: "ink",
          text: digit,
        });
      });
    });
  }
  if (current) shapes.push({ ...at(current), key: "current", kind: "outline", radius: 2, tone: "focus" });

  return [...shapes, ...stringShapes(state, language)];
}

export default definePicture<State>({
  helpers: ["isUniform"],
  start(input) {
    const [size, ...words] = input.trim().split(/\s+/);
    const rows = words.slice(0, Number(size));
    if (rows.length === 0 || rows.length > 64) throw new Error("it draws 1 to 64 rows");
    return { rows, settled: [], split: [], text: "", fresh: 0 };
  },
  apply(state, { call, printed }) {
    state.current = call?.args.map(Number) as Block | undefined;
    state.fresh = state.text.length;
    state.text += printed.trim();
    if (state.current && printed === "(") state.split.push(state.current);
    if (state.current && /^\d$/.test(printed)) state.settled.push(state.current);
  },
  caption,
  draw,
  sketch: ({ text }, { kind, call }) =>
    kind === "print" && call
      ? [(text.length > SKETCH_WIDTH ? "…" : "") + text.slice(-SKETCH_WIDTH)]
      : undefined,
});
