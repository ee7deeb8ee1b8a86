import { onTestFinished } from "vitest";
import { DOUBLE, Folder } from "./command.ts";

export function folder(files = {}, prefix?) {
  const made = new Folder(prefix).write(files);
  onTestFinished(made.remove);
  return made;
}

/** A workspace whose problem `p` asks for twice a number, with one case. */
export function doubling(files = {}) {
  const hasSolution = Object.keys(files).some((name) => name.startsWith("problems/p/solution."));
  return folder({
    ...(hasSolution ? {} : { "problems/p/solution.js": DOUBLE }),
    "fixtures/p/1.in": "21\n",
    "fixtures/p/1.out": "42\n",
    ...files,
  });
}

export const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

/** A statement that spins until the process has used so much CPU time. Asking for that costs system time. */
export function burning(ms) {
  return `while (process.cpuUsage().user + process.cpuUsage().system < ${ms} * 1000);`;
}
