import { defineProblem } from "tsjudge";
import { shuffled } from "../shared/choices.ts";
import { tally } from "../shared/lists.ts";
import { plainName } from "../shared/names.ts";

export default defineProblem({
  title: "완주하지 못한 선수",
  level: 1,
  efficiency: true,
  samples: [
    {
      input: [
        ["leo", "kiki", "eden"],
        ["eden", "kiki"],
      ],
      answer: "leo",
    },
    {
      input: [
        ["marina", "josipa", "nikola", "vinko", "filipa"],
        ["josipa", "filipa", "marina", "nikola"],
      ],
      answer: "vinko",
    },
    {
      input: [
        ["mislav", "stanko", "mislav", "ana"],
        ["stanko", "ana", "mislav"],
      ],
      answer: "mislav",
    },
  ],
  input(io) {
    const participant = io.json(() => io.rows([1, 100_000], () => plainName(io, [1, 20], "a-z")));
    const completion = io.json(() => io.shuffled(participant, participant.length - 1));
    return { participant, completion };
  },
  // One name starts more often than it finishes.
  answer({ participant, completion }) {
    const finished = tally(completion);
    return [...tally(participant)].find(([name, count]) => count !== finished.get(name))![0];
  },
  cases: [
    {
      en: "many runners share a name",
      ko: "동명이인이 여러 명",
      make: (random) => {
        const names = random.array(random.size(2, 100_000), () => random.pick(["kim", "lee", "park"]));
        return [names, shuffled(random, names).slice(1)];
      },
    },
  ],
});
