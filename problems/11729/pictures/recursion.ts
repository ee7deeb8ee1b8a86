// Three pegs. Inside hanoi(n), the n - 1 smaller disks are drawn as one block.
import { definePicture, type Caption, type Shape, type Step } from "tsjudge";

interface State {
  disks: number;
  /** Bottom first. */
  pegs: number[][];
  moves: number;
  /** The n of the call in hand; 0 outside any. */
  n: number;
  from: number;
  to: number;
}

const MOST_DISKS = 16;
const GROUND = 306;
const pegX = (peg: number): number => 115 + 205 * peg;

function caption({ n, from, to, moves }: State, { kind, call }: Step): Caption | undefined {
  const spare = 6 - from - to;
  if (kind === "start")
    return { en: "All the disks start on peg 1.", ko: "모든 원판이 1번 기둥에 있습니다." };
  if (kind === "end")
    return {
      en: `The tower stands on peg 3 after ${moves} ${moves === 1 ? "move" : "moves"}.`,
      ko: `${moves}번 만에 탑을 3번 기둥으로 옮겼습니다.`,
    };
  if (kind === "helper")
    return {
      en: `Move disk ${n} from peg ${from} to peg ${to}.`,
      ko: `${n}번 원판을 ${from}번 기둥에서 ${to}번 기둥으로 옮깁니다.`,
    };
  if (!call) return undefined;
  if (kind === "return")
    return { en: `The tower of ${n} is now on peg ${to}.`, ko: `${n}층 탑이 ${to}번 기둥에 도착했습니다.` };
  if (n === 1)
    return {
      en: `One disk goes straight from peg ${from} to peg ${to}.`,
      ko: `원판 하나는 ${from}번에서 ${to}번 기둥으로 바로 옮깁니다.`,
    };
  return {
    en: `To move ${n} disks to peg ${to}, first put the tower of ${n - 1} aside on peg ${spare}.`,
    ko: `${n}개를 ${to}번 기둥으로 옮기려면 먼저 위의 ${n - 1}층 탑을 ${spare}번 기둥으로 치웁니다.`,
  };
}

function draw({ disks, pegs, moves, n, from, to }: State, language: keyof Caption): Shape[] {
  const height = Math.min(46, 196 / disks);
  const widthOf = (disk: number): number => 40 + (140 * disk) / disks;
  const roles = { en: ["from", "to", "spare"], ko: ["출발", "도착", "보조"] }[language];
  const shapes: Shape[] = [
    {
      kind: "text",
      key: "moves",
      x: 620,
      y: 22,
      align: "end",
      tone: "plain",
      text: `${{ en: "moves", ko: "이동" }[language]} ${moves} / ${2 ** disks - 1}`,
    },
    { kind: "box", key: "ground", x: 16, y: GROUND, width: 608, height: 6, radius: 3, tone: "plain" },
  ];
  const onTop: Shape[] = [];
  pegs.forEach((stack, peg) => {
    const x = pegX(peg);
    const role = n === 0 ? "" : `  ${roles[peg + 1 === from ? 0 : peg + 1 === to ? 1 : 2]}`;
    shapes.push({
      kind: "box",
      key: `peg ${peg}`,
      x: x - 3,
      y: GROUND - (disks + 0.7) * height,
      width: 6,
      height: (disks + 0.7) * height,
      tone: "faint",
    });
    shapes.push({
      kind: "text",
      key: `name ${peg}`,
      x,
      y: GROUND + 28,
      size: 20,
      tone: n > 0 && peg + 1 === to ? "focus" : "ink",
      text: `${peg + 1}${role}`,
    });
    if (n < 2 || !stack.includes(1)) return;
    const [width, y] = [widthOf(n - 1) + 12, GROUND - stack.length * height - 5];
    const block = {
      key: "block",
      x: x - width / 2,
      y,
      width,
      height: (n - 1) * height + 5,
      radius: 9,
      tone: "first",
    } as const;
    onTop.push(
      { ...block, kind: "tint" },
      { ...block, kind: "outline" },
      {
        kind: "text",
        key: "block",
        x,
        y: GROUND - (disks + 0.7) * height - 16,
        tone: "first",
        text: `n − 1 = ${n - 1}`,
      },
    );
  });
  shapes.push(...onTop);
  for (let disk = disks; disk > 0; disk--) {
    const peg = pegs.findIndex((stack) => stack.includes(disk));
    const y = GROUND - (pegs[peg].indexOf(disk) + 1) * height + 1;
    const tone =
      n === 0 ? (peg === 2 ? "done" : "plain") : disk < n ? "first" : disk === n ? "focus" : "plain";
    shapes.push({
      kind: "box",
      key: `disk ${disk}`,
      x: pegX(peg) - widthOf(disk) / 2,
      y,
      width: widthOf(disk),
      height: height - 3,
      radius: height / 3,
      tone,
    });
    shapes.push({
      kind: "text",
      key: `disk ${disk}`,
      x: pegX(peg),
      y: y + height / 2 - 1.5,
      size: Math.min(19, height - 3),
      tone: "paper",
      text: String(disk),
    });
  }
  return shapes;
}

function sketch({ disks, pegs }: State, { kind }: Step): string[] | undefined {
  if (kind === "end") return [];
  if (kind !== "start" && kind !== "helper") return undefined;
  const centred = (text: string): string =>
    text.padStart(disks + 1 + (text.length >> 1)).padEnd(2 * disks + 2);
  const rows = Array.from({ length: disks }, (_, index) =>
    pegs.map((stack) => stack[disks - 1 - index] ?? 0),
  );
  return [
    ...rows.map((row) => row.map((disk) => centred(disk > 0 ? "=".repeat(2 * disk + 1) : "|")).join("")),
    ["1", "2", "3"].map(centred).join(""),
  ];
}

export default definePicture<State>({
  input: "4",
  helpers: ["move"],
  start(input) {
    const disks = Number(input);
    if (!(disks >= 1 && disks <= MOST_DISKS)) throw new Error(`it draws 1 to ${MOST_DISKS} disks`);
    return {
      disks,
      pegs: [Array.from({ length: disks }, (_, index) => disks - index), [], []],
      moves: 0,
      n: 0,
      from: 0,
      to: 0,
    };
  },
  apply(state, { kind, call }) {
    const tower = (kind === "helper" ? call?.parent : call)?.args ?? [0, 0, 0];
    state.n = Number(tower[0]);
    state.from = Number(tower[1]);
    state.to = Number(tower[2]);
    if (kind !== "helper") return;
    const disk = state.pegs[Number(call!.args[0]) - 1].pop()!;
    state.pegs[Number(call!.args[1]) - 1].push(disk);
    state.moves++;
  },
  caption,
  draw,
  sketch,
});
