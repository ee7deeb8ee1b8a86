import type { Io } from "tsjudge";

/** A word of small letters that no other number has: the number in base 26. */
export function nameOf(serial: number): string {
  return serial.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[Number(digit)]);
}

/**
 * Like `io.word`, but never "constructor" or another name that every object has. For problems whose judge accepts
 * a plain object as a table of names, which shows that its tests have none of those.
 */
export function plainName(io: Io, ...rules: Parameters<Io["word"]>): string {
  const name = io.word(...rules);
  io.require(!(name in Object.prototype), "every object has this name");
  return name;
}
