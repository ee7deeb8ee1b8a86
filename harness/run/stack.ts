// A JavaScript stack trace in the user's own terms.
import { basename, dirname } from "node:path";
import { firstLines } from "../core/text.ts";
import type { Program } from "./program.ts";
import { placeName, type Place } from "../compile/compile-error.ts";
import { programMapper } from "./source-map.ts";
import { messageAt } from "../files/source.ts";

interface Frame {
  name: string;
  place: Place;
  count: number;
}

const FRAMES_SHOWN = 6;

/** The frames that lie in the program, each place once. */
function framesOf(stack: string, program: Program): Frame[] {
  const toSource = programMapper(program);
  // Node may spell the folders above differently, by resolving links.
  const marker = basename(dirname(program.artifact));
  const frames = new Map<string, Frame>();
  for (const [, name = "", file, line, column] of stack.matchAll(
    /^\s+at (?:async )?(?:(\S+(?: \S+)?) \()?(.+):(\d+):(\d+)\)?$/gm,
  )) {
    const place = file.includes(marker) ? toSource(Number(line), Number(column)) : undefined;
    if (!place) continue;
    const key = placeName(place);
    const frame = frames.get(key) ?? { name: name.replace(/^Object\.<anonymous>$/, ""), place, count: 0 };
    frame.count++;
    frames.set(key, frame);
  }
  return [...frames.values()];
}

function isLibrary({ place }: Frame): boolean {
  return /[\\/](problems[\\/]lib|node_modules)[\\/]/.test(place.file);
}

/** The error, the first line of the user's own code on the stack, and the calls that led there. */
export async function describeStack(stack: string, program: Program): Promise<string> {
  const headline = firstLines(stack.split(/\n\s+at /)[0], 4);
  let frames = framesOf(stack, program);
  // Where an overflow strikes is chance. The frames that repeat are the cause.
  if (headline.includes("Maximum call stack") && frames.some(({ count }) => count > 1))
    frames = frames.filter(({ count }) => count > 1);
  if (frames.length === 0) return headline;
  const { place } = frames.find((frame) => !isLibrary(frame)) ?? frames[0];
  const calls = frames.slice(0, FRAMES_SHOWN).map(({ name, place: at, count }) => {
    return `  at ${name ? `${name} (${placeName(at)})` : placeName(at)}${count > 1 ? ", repeated" : ""}`;
  });
  return [await messageAt(place, headline), ...(frames.length > 1 || frames[0].count > 1 ? calls : [])].join(
    "\n",
  );
}
