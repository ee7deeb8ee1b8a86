import { defineProblem, type Random } from "tsjudge";

const LETTERS = "abAB012xyzXYZ789";

function makeRecord(random: Random): string[] {
  const length = random.size(1, 100_000);
  const name = (): string => random.string(random.int(1, 10), LETTERS);
  const users = random.array(random.int(1, Math.ceil(length / 2)), name);
  const inside = new Set<string>();
  return random.array(length, () => {
    const user = random.pick(users);
    const action = inside.has(user) ? random.pick(["Leave", "Change"]) : "Enter";
    if (action === "Leave") inside.delete(user);
    else inside.add(user);
    return action === "Leave" ? `Leave ${user}` : `${action} ${user} ${name()}`;
  });
}

function isLegal(record: string[]): boolean {
  const inside = new Set<string>();
  const isPossible = (line: string): boolean => {
    const [action, user] = line.split(" ");
    const wasInside = inside.delete(user);
    if (action !== "Leave") inside.add(user);
    return (
      /^(Leave|(Enter|Change) [a-zA-Z\d]{1,10}) [a-zA-Z\d]{1,10}$/.test(line) &&
      wasInside === (action !== "Enter")
    );
  };
  return record.length >= 1 && record.length <= 100_000 && record.every(isPossible);
}

export default defineProblem({
  title: "오픈채팅방",
  level: 2,
  samples: [
    {
      input: [
        [
          "Enter uid1234 Muzi",
          "Enter uid4567 Prodo",
          "Leave uid1234",
          "Enter uid1234 Prodo",
          "Change uid4567 Ryan",
        ],
      ],
      answer: [
        "Prodo님이 들어왔습니다.",
        "Ryan님이 들어왔습니다.",
        "Prodo님이 나갔습니다.",
        "Prodo님이 들어왔습니다.",
      ],
    },
  ],
  input: (io) => ({ record: io.json(() => io.built(makeRecord, isLegal)) }),
  // Every message shows its user's last nickname.
  answer({ record }) {
    const events = record.map((line) => line.split(" "));
    const nicknames = new Map<string, string>();
    for (const [action, user, nickname] of events) if (action !== "Leave") nicknames.set(user, nickname);
    return events
      .filter(([action]) => action !== "Change")
      .map(
        ([action, user]) =>
          `${nicknames.get(user)}님이 ${action === "Enter" ? "들어왔습니다" : "나갔습니다"}.`,
      );
  },
  cases: [
    {
      en: "two ids differ only in case",
      ko: "대소문자만 다른 아이디",
      make: () => [["Enter a Kim", "Enter A Lee", "Leave a"]],
    },
  ],
});
