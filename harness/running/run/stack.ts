// Places in built JavaScript, and its stack traces, in the user's own terms.
import { basename, dirname } from "node:path";
import type { Account, Call } from "../../base/core/fault.ts";
import { firstLines } from "../../base/core/text.ts";
import { isLibraryFile } from "../../base/files/clean-text.ts";
import type { Program } from "./program.ts";
import { readFileSync } from "node:fs";
import { SourceMap, type SourceMapPayload, type SourceMapping } from "node:module";
import { isFile } from "../../base/files/disk.ts";

/** From a line and column of built code, counted from 1, to the user's file. */
export type Mapper = NonNullable<Program["toSource"]>;

export function mapperOf(map: string): Mapper {
  const sourceMap = new SourceMap(JSON.parse(map) as SourceMapPayload);
  return (line, column) => {
    const { originalSource, originalLine, originalColumn } = sourceMap.findEntry(
      line - 1,
      column - 1,
    ) as Partial<SourceMapping>;
    return originalSource
      ? { file: originalSource, line: originalLine! + 1, column: originalColumn! + 1 }
      : undefined;
  };
}

export function programMapper(program: Program): Mapper {
  if (program.toSource) return program.toSource;
  const mapFile = `${program.artifact}.map`;
  return isFile(mapFile)
    ? mapperOf(readFileSync(mapFile, "utf8"))
    : (line, column) => ({ file: program.source, line, column });
}

const FRAMES_SHOWN = 6;

/** The frames that lie in the program, each place once. */
function framesOf(stack: string, program: Program): Call[] {
  const toSource = programMapper(program);
  // Node may spell the folders above differently, by resolving links.
  const marker = basename(dirname(program.artifact));
  const frames = new Map<string, Call>();
  for (const [, name = "", file, line, column] of stack.matchAll(
    /^\s+at (?:async )?(?:(\S+(?: \S+)?) \()?(.+):(\d+):(\d+)\)?$/gm,
  )) {
    const place = file.includes(marker) ? toSource(Number(line), Number(column)) : undefined;
    if (!place) continue;
    const key = JSON.stringify(place);
    frames.set(key, { name: name.replace(/^Object\.<anonymous>$/, ""), place, repeated: frames.has(key) });
  }
  return [...frames.values()];
}

/** The error, the first line of the user's own code on the stack, and the calls that led there. */
export function describeStack(stack: string, program: Program): Account {
  const message = firstLines(stack.split(/\n\s+at /)[0], 4);
  let frames = framesOf(stack, program);
  // Where an overflow strikes is chance. The frames that repeat are the cause.
  if (message.includes("Maximum call stack") && frames.some(({ repeated }) => repeated))
    frames = frames.filter(({ repeated }) => repeated);
  if (frames.length === 0) return { message };
  const { place } = frames.find((frame) => !isLibraryFile(frame.place.file)) ?? frames[0];
  const calls = frames.length > 1 || frames[0].repeated ? frames.slice(0, FRAMES_SHOWN) : undefined;
  return { message, place, calls };
}
