import { definePicture } from "tsjudge";

export default definePicture({
  input: "4",
  start: () => ({ n: 0 }),
  apply(state, { call }) {
    state.n = Number(call?.args[0] ?? 0);
  },
  caption: ({ n }) => ({ en: `${n} are left.`, ko: `${n}개 남았습니다.` }),
  draw: ({ n }) => [{ kind: "box", key: "bar", x: 0, y: 0, width: 40 * n, height: 40, tone: "focus" }],
});
