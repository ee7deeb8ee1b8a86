import { StringDecoder } from "node:string_decoder";
import { jsonText } from "../../base/files/json.ts";
import { oneLine, rendered, type Screen } from "../report/style.ts";
import { constants } from "node:os";

const STATUS_GAP_MS = 80;
const CLEAR_LINE = "\r\x1b[K";
const CLEAR_SCREEN = "\x1b[H\x1b[2J";

export interface Terminal extends Screen {
  /** Empties the screen, if it is one. */
  clear(): void;
}

function open(stream: NodeJS.WriteStream): Terminal {
  const live = stream.isTTY && process.env.TERM !== "dumb";
  const inColour = live && !process.env.NO_COLOR;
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
    print(text) {
      clearStatus();
      stream.write(`${rendered(text, inColour)}\n`);
    },
    status(text) {
      if (text === "") return clearStatus();
      const isCounter = /^\d/.test(text);
      if (!live || (isCounter && statusShown && Date.now() - statusAt < STATUS_GAP_MS)) return;
      stream.write(CLEAR_LINE + oneLine(rendered(text, false)).slice(0, stream.columns - 1 || 79));
      statusShown = true;
      statusAt = Date.now();
    },
    clear() {
      if (inColour) stream.write(CLEAR_SCREEN);
    },
  };
}

const terminals = new WeakMap<object, Terminal>();

function terminalOn(stream: NodeJS.WriteStream): Terminal {
  if (!terminals.has(stream)) terminals.set(stream, open(stream));
  return terminals.get(stream)!;
}

export function outputScreen(): Terminal {
  return terminalOn(process.stdout);
}

/** With --json, standard output is the document's alone. */
export function reportScreen(isJson = false): Screen {
  return isJson ? { print: () => undefined, status: () => undefined } : outputScreen();
}

export function errorScreen(): Terminal {
  return terminalOn(process.stderr);
}

/** Copies what a program prints as it comes. A pipe gets the very bytes, and a terminal text that cannot drive it. */
export function echoTo(stream: NodeJS.WriteStream): (chunk: Buffer) => void {
  const decoder = new StringDecoder();
  terminalOn(stream).status("");
  return (chunk) =>
    stream.write(stream.isTTY ? rendered(decoder.write(chunk).replaceAll("\r\n", "\n"), false) : chunk);
}

/** JSON escapes in its own way, and a script must get the very text back. */
export function printJson(document: object): void {
  outputScreen().status("");
  process.stdout.write(jsonText(document));
}

/** Whether a person is there to answer a question. */
export function isInteractive(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY;
}

let graceful: (() => void) | undefined;

/** Lets a verb wind down on the first Ctrl-C. The second ends it at once. */
export function onFirstInterrupt(handler: () => void): void {
  graceful = handler;
}

/** A signal skips the exit listeners that kill children and remove scratch folders; process.exit runs them. */
export function exitOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      const handler = signal === "SIGINT" ? graceful : undefined;
      if (!handler) process.exit(128 + constants.signals[signal]);
      // npm passes on the Ctrl-C that the terminal has already sent, so an echo this soon is the same one.
      graceful = () => undefined;
      setTimeout(() => (graceful = undefined), 300).unref();
      handler();
    });
  }
}
