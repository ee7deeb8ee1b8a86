import { defineProblem } from "tsjudge";

const SKILLS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

export default defineProblem({
  title: "스킬트리",
  level: 2,
  samples: [{ input: ["CBD", ["BACDE", "CBADF", "AECB", "BDA"]], answer: 2 }],
  input(io) {
    const skills = (least: number): string[] => io.joined("", () => io.shuffled(SKILLS, [least, 26]));
    const skill = io.json(() => skills(1));
    const skill_trees = io.json(() => io.rows([1, 20], () => skills(2)));
    return { skill, skill_trees };
  },
  // Without the free skills, a tree must be the start of the given order.
  answer: ({ skill, skill_trees }) =>
    skill_trees.filter((tree) =>
      tree.filter((name) => skill.includes(name)).every((name, index) => name === skill[index]),
    ).length,
  cases: [
    {
      en: "a tree with none of the ordered skills",
      ko: "선행 스킬이 하나도 없는 스킬트리",
      make: () => ["AB", ["CD"]],
    },
    {
      en: "a tree skips a skill in the middle",
      ko: "중간 스킬을 건너뛴 스킬트리",
      make: () => ["ABC", ["AC", "BC", "ADB"]],
    },
  ],
});
