import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "신규 아이디 추천",
  level: 1,
  samples: [
    { input: ["...!@BaT#*..y.abcdefghijklm"], answer: "bat.y.abcdefghi" },
    { input: ["z-+.^."], answer: "z--" },
    { input: ["=.="], answer: "aaa" },
    { input: ["123_.def"], answer: "123_.def" },
    { input: ["abcdefghijklmn.p"], answer: "abcdefghijklmn" },
  ],
  input: (io) => ({ new_id: io.json(() => io.word([1, 1000], "a-zA-Z0-9_.~!@#$%^&*()=+[{]}:?,<>/-")) }),
  // The seven steps, in order.
  answer({ new_id }) {
    const cleaned = new_id
      .toLowerCase()
      .replace(/[^a-z0-9_.-]/g, "")
      .replace(/\.+/g, ".")
      .replace(/^\.|\.$/g, "");
    const id = (cleaned || "a").slice(0, 15).replace(/\.$/, "");
    return id.padEnd(3, id.at(-1));
  },
  cases: [
    {
      en: "many dots, some parted only by removed characters",
      ko: "제거되는 문자를 사이에 둔 마침표가 많음",
      make: (random) => [random.string(random.size(1, 1000, 30), "a.!")],
    },
    {
      en: "every special character",
      ko: "모든 특수문자가 들어 있음",
      make: () => ["-_.~!@#$%^&*()=+[{]}:?,<>/09azAZ"],
    },
    { en: "exactly 16 characters", ko: "길이가 정확히 16자", make: () => ["abcdefghijklmnop"] },
  ],
});
