// Loaded ahead of a built interactor.ts, which it turns into a program of Kattis's protocol. It also leaves
// the number of bytes that it read in the feedback folder, so that output left unread can be rejected.
import { Console } from "node:console";
import { readFileSync, readSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import type { Interactor } from "../../../base/api/index.ts";
import { TokenReader } from "../../inputs/token-reader.ts";
import { LiveTokens } from "./live-tokens.ts";

const [script, inputPath, answerPath, feedback] = process.argv.slice(1);
const chunk = Buffer.alloc(1 << 16);
let unread = chunk.subarray(0, 0);
let bytesRead = 0;

function readChunk(): Buffer<ArrayBuffer> {
  try {
    return chunk.subarray(0, readSync(0, chunk));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EOF") return chunk.subarray(0, 0); // A pipe's end on Windows.
    throw error;
  }
}

function nextLine(): string | undefined {
  const parts: Buffer[] = [];
  let end = unread.indexOf(10) + 1;
  for (; end === 0; end = unread.indexOf(10) + 1) {
    if (unread.length > 0) parts.push(Buffer.from(unread));
    unread = readChunk();
    if (unread.length === 0) break;
  }
  const line =
    parts.length === 0 ? unread.subarray(0, end) : Buffer.concat([...parts, unread.subarray(0, end)]);
  unread = unread.subarray(end);
  bytesRead += line.length;
  return line.length === 0 ? undefined : line.toString();
}

function send(...values: (string | number | bigint)[]): void {
  const bytes = Buffer.from(`${values.join(" ")}\n`);
  for (let sent = 0; sent < bytes.length;) sent += writeSync(1, bytes, sent);
}

function play(): unknown {
  const interactor = (require(script) as { default?: Interactor }).default;
  if (typeof interactor !== "function")
    throw new Error("it must say: export default defineInteractor(({ input, output, send }) => …)");
  const input = new TokenReader(readFileSync(inputPath, "utf8"), { side: "input" });
  const answer = new TokenReader(readFileSync(answerPath, "utf8"), { side: "answer" });
  const output = new LiveTokens(nextLine);
  return output.ruledBy(() => {
    const result = interactor({ input, answer, output, send });
    if (result === true) output.requireEnd();
    return result;
  });
}

// What the author prints for their own eyes must not reach the solution.
globalThis.console = new Console(process.stderr);

// The script is loaded right after its preloads, in the same turn.
setImmediate(() => {
  const result = play();
  if (typeof result !== "boolean" && typeof result !== "string")
    throw new Error(
      `it must return true, false or a reason, but returned ${result instanceof Promise ? "a promise" : typeof result}`,
    );
  writeFileSync(join(feedback, "bytes-read"), String(bytesRead));
  if (result !== true)
    writeFileSync(join(feedback, "judgemessage.txt"), result || "the interactor rejected the dialogue");
  process.exit(result === true ? 42 : 43);
});
