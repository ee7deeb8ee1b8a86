// What to do about the crashes that users meet most.
import { basename } from "node:path";
import type { Account } from "../../base/core/account.ts";
import { say } from "../../base/core/language.ts";
import type { Limits } from "../../base/core/limits.ts";
import { isFile } from "../../base/files/disk.ts";
import { libraryTip, readSource } from "../../base/files/source.ts";
import { grantedStackMb, type Program } from "./program.ts";

const OVERFLOW = /Maximum call stack size|StackOverflowError|stack overflow|SIGSEGV/;

const FULL_COLLECTION =
  /^RangeError: (Set|Map) maximum size exceeded|^RangeError: Value undefined out of range/;
const SPREAD = /\(.*\.\.\.|\.apply\(/;

/** An overflow with no recursion behind it, at a call that spreads an array. */
function isLongSpread({ message, place, calls = [] }: Account): boolean {
  if (!message.includes("Maximum call stack") || !place || calls.some(({ repeated }) => repeated))
    return false;
  if (!isFile(place.file)) return false;
  // The arguments may start on the next line.
  const lines = readSource(place.file).text.split("\n");
  return SPREAD.test(lines.slice(place.line - 1, place.line + 2).join(" "));
}

export function crashHint(account: Account, program: Program, limits: Limits): string | undefined {
  const { message } = account;
  if (isLongSpread(account))
    return say.spreadTooLong`Too many arguments in a spread: each element takes a place on the stack. Use a loop, or reduce((a, b) => Math.max(a, b)).`;
  if (FULL_COLLECTION.test(message))
    return say.mapTooLarge`A Set or Map holds 2^24 entries (16,777,216) at most. Index a typed array by the key, or sort the keys in one.`;
  const missingFile = /(?:ENOENT.* open|No such file or directory:) '(.*)'/.exec(message)?.[1];
  if (missingFile !== undefined) {
    const fix =
      program.language === "node"
        ? say.readStdinNode`Read standard input: readFileSync(0, "utf8").`
        : say.readStdin`Read standard input.`;
    return say.noSuchFileOnJudge`A judge has no file ${basename(missingFile)} to read. ${fix}`;
  }
  if (!OVERFLOW.test(message)) return undefined;
  const tip = libraryTip(program.inputs, say.tipRecurse`recurse from lib/recurse.ts needs no stack.`);
  const granted = grantedStackMb(program, limits);
  if (granted === undefined)
    return say.defaultStack`This judge leaves Node's stack at its default, about 10,000 calls. Use a loop, and an array as the stack.${tip}`;
  if (granted >= limits.stackMb!)
    return message.includes("SIGSEGV")
      ? undefined
      : say.judgeStack`The stack is ${granted} MB, as on the judge. Check the base case. If the recursion is right and only deep, use a loop, and an array as the stack.${tip}`;
  return say.clampedStack`The stack was clamped to ${Number(granted.toFixed(1))} MB, all that this system allows; the judge gives ${limits.stackMb} MB, so this may pass there.${tip}`;
}
