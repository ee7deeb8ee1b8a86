import { defineProblem, type Random } from "tsjudge";

const SIDE = 50;
const PLACE = "([1-9]|[1-4]\\d|50) ([1-9]|[1-4]\\d|50)";
const VALUE = "[a-z0-9]{1,10}";
const COMMAND = new RegExp(
  `^(UPDATE (${PLACE}|${VALUE}) ${VALUE}|MERGE ${PLACE} ${PLACE}|(UNMERGE|PRINT) ${PLACE})$`,
);

function isLegal(commands: string[]): boolean {
  return (
    commands.length <= 1000 &&
    commands.every((command) => COMMAND.test(command)) &&
    commands.some((command) => command.startsWith("PRINT"))
  );
}

/** Keeps to a few cells and values, so that the commands meet, and ends by printing those cells. */
function makeCommands(random: Random): string[] {
  const count = random.size(1, 960, 16);
  const coordinate = (): number => random.pick([1, 2, 11, SIDE, random.int(1, SIDE)]);
  const places = random.array(random.size(1, 40, 5), () => `${coordinate()} ${coordinate()}`);
  const place = (): string => random.pick(places);
  const value = (): string => random.pick(["a", "b", "ab", "0", "1", "abcde12345"]);
  const kinds = [
    (): string => `UPDATE ${place()} ${value()}`,
    (): string => `MERGE ${place()} ${place()}`,
    (): string => `UNMERGE ${place()}`,
    (): string => `UPDATE ${value()} ${value()}`,
    (): string => `PRINT ${place()}`,
  ];
  return [
    ...random.array(count, () => kinds[random.pick([0, 0, 1, 1, 1, 2, 3, 4])]()),
    ...places.map((cell) => `PRINT ${cell}`),
  ];
}

export default defineProblem({
  title: "표 병합",
  level: 3,
  samples: [
    {
      input: [
        [
          "UPDATE 1 1 menu",
          "UPDATE 1 2 category",
          "UPDATE 2 1 bibimbap",
          "UPDATE 2 2 korean",
          "UPDATE 2 3 rice",
          "UPDATE 3 1 ramyeon",
          "UPDATE 3 2 korean",
          "UPDATE 3 3 noodle",
          "UPDATE 3 4 instant",
          "UPDATE 4 1 pasta",
          "UPDATE 4 2 italian",
          "UPDATE 4 3 noodle",
          "MERGE 1 2 1 3",
          "MERGE 1 3 1 4",
          "UPDATE korean hansik",
          "UPDATE 1 3 group",
          "UNMERGE 1 4",
          "PRINT 1 3",
          "PRINT 1 4",
        ],
      ],
      answer: ["EMPTY", "group"],
    },
    {
      input: [
        [
          "UPDATE 1 1 a",
          "UPDATE 1 2 b",
          "UPDATE 2 1 c",
          "UPDATE 2 2 d",
          "MERGE 1 1 1 2",
          "MERGE 2 2 2 1",
          "MERGE 2 1 1 1",
          "PRINT 1 1",
          "UNMERGE 2 2",
          "PRINT 1 1",
        ],
      ],
      answer: ["d", "EMPTY"],
    },
  ],
  input: (io) => ({ commands: io.json(() => io.built(makeCommands, isLegal)) }),
  // Merged cells share one box, which holds their value.
  answer({ commands }) {
    const boxes = new Map<string, { value?: string }>();
    const boxAt = (row: string, column: string): { value?: string } => {
      const key = `${row} ${column}`;
      if (!boxes.has(key)) boxes.set(key, {});
      return boxes.get(key)!;
    };
    const printed: string[] = [];
    for (const [verb, a, b, ...rest] of commands.map((command) => command.split(" "))) {
      if (verb === "PRINT") printed.push(boxAt(a, b).value ?? "EMPTY");
      else if (verb === "MERGE") {
        const [kept, joined] = [boxAt(a, b), boxAt(rest[0], rest[1])];
        kept.value ??= joined.value;
        for (const [key, box] of boxes) if (box === joined) boxes.set(key, kept);
      } else if (verb === "UNMERGE") {
        const shared = boxAt(a, b);
        for (const [key, box] of boxes) if (box === shared) boxes.delete(key);
        boxAt(a, b).value = shared.value;
      } else if (rest.length > 0) boxAt(a, b).value = rest[0];
      else for (const box of boxes.values()) if (box.value === a) box.value = b;
    }
    return printed;
  },
  cases: [
    {
      en: "two merged groups are joined and then unmerged",
      ko: "병합된 두 묶음을 다시 병합한 뒤 해제",
      make: () => [
        [
          "MERGE 1 1 1 2",
          "MERGE 2 1 2 2",
          "MERGE 1 2 2 2",
          "UNMERGE 1 2",
          "UPDATE 2 1 a",
          "UPDATE 1 1 b",
          "PRINT 1 2",
          "PRINT 2 1",
          "PRINT 2 2",
        ],
      ],
    },
  ],
});
