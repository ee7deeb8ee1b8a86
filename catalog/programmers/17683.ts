import { defineProblem, type Random } from "tsjudge";
import { clockOf, timeOf } from "../shared/clock.ts";

const NOTES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
const LAST_MINUTE = 1439;

function notesOf(tune: string): string[] {
  return tune.match(/.#?/g) ?? [];
}

function isTune(tune: string): boolean {
  const notes = notesOf(tune);
  return notes.length >= 1 && notes.length <= LAST_MINUTE && notes.every((note) => NOTES.includes(note));
}

function drawTune(random: Random): string {
  const notes = random.pick([NOTES.slice(0, 3), NOTES]);
  return random.array(random.size(1, LAST_MINUTE, 4), () => random.pick(notes)).join("");
}

/** Most scores are the melody from some note round, a few with a last sharp put in or taken out. */
function drawBroadcasts(random: Random, melody: string): string[] {
  const notes = notesOf(melody);
  const last = notes.at(-1)!;
  const nearMiss = notes.with(-1, NOTES.find((note) => note !== last && note[0] === last[0]) ?? last);
  return random.array(random.size(1, 100, 4), (index) => {
    const source = random.pick([notes, notes, nearMiss, undefined]) ?? notesOf(drawTune(random));
    const from = random.int(0, source.length - 1);
    const score = [...source.slice(from), ...source.slice(0, from)].join("");
    const minutes = random.int(1, Math.min(LAST_MINUTE, 3 * notes.length));
    const start = Math.min(random.pick([0, 59, 598, LAST_MINUTE]), LAST_MINUTE - minutes);
    return [clockOf(start), clockOf(start + minutes), `SONG${index + 1}`, score].join(",");
  });
}

function isBroadcast(info: string): boolean {
  const [start, end, , score] = info.split(",");
  return /^(([01]\d|2[0-3]):[0-5]\d,){2}[^,]{1,64},[^,]+$/.test(info) && start <= end && isTune(score);
}

export default defineProblem({
  title: "[3차] 방금그곡",
  level: 2,
  samples: [
    { input: ["ABCDEFG", ["12:00,12:14,HELLO,CDEFGAB", "13:00,13:05,WORLD,ABCDEF"]], answer: "HELLO" },
    { input: ["CC#BCC#BCC#BCC#B", ["03:00,03:30,FOO,CC#B", "04:00,04:08,BAR,CC#BCC#BCC#B"]], answer: "FOO" },
    { input: ["ABC", ["12:00,12:14,HELLO,C#DEFGAB", "13:00,13:05,WORLD,ABCDEF"]], answer: "WORLD" },
  ],
  input(io) {
    const m = io.json(() => io.built(drawTune, isTune));
    const musicinfos = io.json(() =>
      io.built(
        (random) => drawBroadcasts(random, m),
        (infos) => infos.length <= 100 && infos.every(isBroadcast),
      ),
    );
    return { m, musicinfos };
  },
  // With a sharp written as one small letter, each minute of a broadcast is one character.
  answer({ m, musicinfos }) {
    const spelled = (tune: string): string => tune.replace(/.#/g, (sharp) => sharp[0].toLowerCase());
    const melody = spelled(m);
    let best = { title: "(None)", minutes: 0 };
    for (const info of musicinfos) {
      const [start, end, title, score] = info.split(",");
      const minutes = timeOf(end) - timeOf(start);
      if (minutes > best.minutes && "".padEnd(minutes, spelled(score)).includes(melody))
        best = { title, minutes };
    }
    return best.title;
  },
});
