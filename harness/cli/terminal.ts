import { jsonText } from "../files/json.ts";
import type { Screen } from "../report/style.ts";

const STATUS_GAP_MS = 80;
const CLEAR_LINE = "\r\x1b[K";

function isKorean(): boolean {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Windows sets none of these. Asking Intl is slow, so it comes last.
  return /^ko/i.test(
    LC_ALL || LC_MESSAGES || LANG || new Intl.Locale(new Intl.Collator().resolvedOptions().locale).language,
  );
}

function screenOn(descriptor: 1 | 2): Screen {
  const stream = descriptor === 1 ? process.stdout : process.stderr;
  const live = stream.isTTY && process.env.TERM !== "dumb";
  let statusShown = false;
  let statusAt = -Infinity;
  function clearStatus(): void {
    if (statusShown) stream.write(CLEAR_LINE);
    statusShown = false;
  }
  if (live) process.on("exit", clearStatus);
  // A reader such as `head` may leave early; the exit code must still be the verdict's.
  stream.on("error", () => undefined);
  return {
    colour: live && !process.env.NO_COLOR,
    korean: isKorean(),
    print(text) {
      clearStatus();
      stream.write(`${text}\n`);
    },
    status(text) {
      if (text === "") return clearStatus();
      const isCounter = /^\d/.test(text);
      if (!live || (isCounter && statusShown && Date.now() - statusAt < STATUS_GAP_MS)) return;
      stream.write(CLEAR_LINE + text.slice(0, stream.columns - 1 || 79));
      statusShown = true;
      statusAt = Date.now();
    },
  };
}

const screens: Partial<Record<1 | 2, Screen>> = {};

export function outputScreen(): Screen {
  return (screens[1] ??= screenOn(1));
}

export function errorScreen(): Screen {
  return (screens[2] ??= screenOn(2));
}

export function printJson(document: object): void {
  outputScreen().print(jsonText(document).trimEnd());
}

/** Whether a person is there to answer a question. */
export function isInteractive(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY;
}
