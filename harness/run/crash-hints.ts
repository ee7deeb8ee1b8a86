// What to do about the crashes that users meet most.
import { basename } from "node:path";
import type { Limits } from "../core/limits.ts";
import { grantedStackMb, type Program } from "./program.ts";

const OVERFLOW = /Maximum call stack size|StackOverflowError|stack overflow|SIGSEGV/;

export function crashHints(message: string, program: Program, limits: Limits): string[] | undefined {
  const missingFile = /(?:ENOENT.* open|No such file or directory:) '(.*)'/.exec(message)?.[1];
  if (missingFile !== undefined) {
    const fix =
      program.language === "node" ? 'Read standard input: readFileSync(0, "utf8").' : "Read standard input.";
    return [`A judge has no file ${basename(missingFile)} to read. ${fix}`];
  }
  if (!OVERFLOW.test(message)) return undefined;
  const granted = grantedStackMb(program, limits);
  if (granted === undefined)
    return [
      "This judge leaves Node's stack at its default, about 10,000 calls. Use a loop and an array as the stack.",
    ];
  if (granted >= limits.stackMb!)
    return message.includes("SIGSEGV")
      ? undefined
      : [`The stack is ${granted} MB, as on the judge. Check the base case.`];
  return [
    `The stack was clamped to ${Number(granted.toFixed(1))} MB, all that this system allows; the judge gives ${limits.stackMb} MB, so this may pass there.`,
  ];
}
