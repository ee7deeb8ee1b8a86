// Reading from the person, or the pipe, on standard input.
import { once } from "node:events";
import { createInterface, type Interface } from "node:readline";
import { Fault } from "../../base/core/fault.ts";
import { MB } from "../../base/core/units.ts";
import { textSource } from "../../base/files/byte-source.ts";
import { cleanText } from "../../base/files/clean-text.ts";
import { rendered, paint } from "../report/style.ts";
import { errorScreen, echoTo } from "./terminal.ts";
import { say } from "../../base/core/language.ts";
import type { RunOptions } from "../../running/run/execute.ts";

const LARGEST_PIPE_MB = 256;
/** Lines that come closer together than this were pasted. */
const PASTE_GAP_MS = 50;

async function readPiped(): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > LARGEST_PIPE_MB * MB)
      throw new Fault(
        `Standard input is over ${LARGEST_PIPE_MB} MB, the limit for a pipe. Save it as a fixture.`,
      );
    chunks.push(chunk);
  }
  return cleanText(textSource(Buffer.concat(chunks)), "Standard input");
}

/** Line editing also makes Ctrl-D work on Windows, and lifts the terminal's cap on the length of a line. */
function openEditor(prompt: string): Interface {
  const editor = createInterface({ input: process.stdin, output: process.stderr, prompt, historySize: 0 });
  editor.on("SIGINT", () => process.exit(130));
  editor.prompt();
  return editor;
}

/** Blank lines are data, so only Ctrl-D ends the text. */
export async function askText(request: string): Promise<string> {
  errorScreen().print(say.thenCtrlD`${request}, then Ctrl-D:`);
  const editor = openEditor("");
  const lines: string[] = [];
  // A pasted sample often lacks its last newline, and readline ignores Ctrl-D on an unfinished line.
  function endOnCtrlD(key: string | undefined): void {
    if (key === "\x04") editor.close();
  }
  process.stdin.on("keypress", endOnCtrlD);
  await once(
    editor.on("line", (line) => lines.push(`${line}\n`)),
    "close",
  );
  process.stdin.off("keypress", endOnCtrlD);
  if (editor.line === "") return lines.join("");
  errorScreen().print("");
  return `${lines.join("")}${editor.line}\n`;
}

/** Typed at a terminal, or else piped. */
export function readInput(request = say.pasteInput`Type or paste the input`): Promise<string> {
  return process.stdin.isTTY ? askText(request) : readPiped();
}

/** One line, or all the lines of a paste; nothing after Ctrl-D. */
export function ask(question: string): Promise<string | undefined> {
  const editor = openEditor(`${rendered(question, false)} `);
  const lines: string[] = [];
  let pause: NodeJS.Timeout | undefined;
  return new Promise((resolve) => {
    editor.on("close", () => {
      clearTimeout(pause);
      if (lines.length > 0 && editor.line !== "") errorScreen().print("");
      resolve(lines.length > 0 ? [...lines, editor.line].join("\n").trim() : undefined);
    });
    editor.on("line", (line) => {
      lines.push(line);
      clearTimeout(pause);
      pause = setTimeout(() => editor.close(), PASTE_GAP_MS);
    });
  });
}

/** Enter alone means yes. ㅛ and ㅜ are what the Y and N keys type on a Korean keyboard. */
export async function confirm(question: string): Promise<boolean> {
  for (;;) {
    const reply = (await ask(`${question} [Y/n]`))?.normalize("NFC") ?? "no";
    if (/^(|y|yes|ㅛ|네|예|응)$/i.test(reply)) return true;
    if (/^(n|no|ㅜ|아니[요오]?)$/i.test(reply)) return false;
    errorScreen().print(say.yOrN`Type y or n.`);
  }
}

/** The person at the terminal, or a pipe, takes the interactor's place. */
export function playedByUser(): Pick<RunOptions, "wire" | "echo"> {
  if (process.stdin.isTTY)
    errorScreen().print(
      paint(
        "dim",
        "There is no interactor, so you are the judge: type each reply, then Enter. Ctrl-C stops.",
      ),
    );
  let inputEnded = false;
  return {
    echo: { stderr: echoTo(process.stderr) },
    wire: {
      connect({ stdin, stdout, exited }) {
        process.stdin.once("end", () => (inputEnded = true)).pipe(stdin);
        stdout.on("data", echoTo(process.stdout)).resume();
        void exited.then(() => process.stdin.unpipe(stdin).destroy());
      },
      // A person may think for as long as they like.
      onActivity: () => (inputEnded ? undefined : "excused"),
    },
  };
}
