// Runs inside each fresh context and plays the part of Node. What it lacks makes the program throw, and
// then a real process takes over.
import { guestBufferClass, type Host } from "./guest-buffer.ts";
import { Emitter, LineReader, Stdin } from "./guest-streams.ts";

export interface GuestRun {
  /** Each is called in turn, and pending promises settle in between. */
  steps: ((main: (...args: unknown[]) => void) => void)[];
  /** Nothing until the program has exited. */
  result(): { output: string; exitCode: number } | undefined;
}

const MOST_OUTPUT = 1 << 20;

export function start(host: Host, input: string, stdinNames: string[], exitSignal: unknown): GuestRun {
  const Buffer = guestBufferClass(host);
  const bytes = Buffer.from(input);
  const stdin = new Stdin();
  let consumed = 0;
  let output = "";
  let exitCode: number | undefined;
  let exiting = false;

  function write(data: string | Uint8Array): boolean {
    if (typeof data !== "string" && !(data instanceof Uint8Array)) throw new TypeError("not text or bytes");
    if (exitCode === undefined) output += typeof data === "string" ? data : host.decode(data);
    if (output.length > MOST_OUTPUT) throw new Error("not simulated");
    return true;
  }

  function take(count: number): Uint8Array {
    const taken = bytes.subarray(consumed, consumed + count);
    consumed += taken.length;
    return taken;
  }

  function finish(code?: number): void {
    if (exiting) return;
    exiting = true;
    process.exitCode = code ?? process.exitCode;
    process.emit("exit", process.exitCode ?? 0);
    exitCode = process.exitCode ?? 0;
  }

  const fs = {
    readFileSync(file: number | string, options?: string | { encoding?: string }): unknown {
      if (file !== 0 && !stdinNames.includes(file as string)) throw new Error("not simulated");
      const content = Buffer.from(file === 0 ? take(Infinity) : bytes);
      const encoding = typeof options === "string" ? options : options?.encoding;
      return encoding ? content.toString(encoding) : content;
    },
    readSync(
      descriptor: number,
      target: Uint8Array,
      offset = 0,
      length = target.length - offset,
      position: unknown = null,
    ): number {
      if (descriptor !== 0 || typeof offset !== "number" || position !== null)
        throw new Error("not simulated");
      const taken = take(length);
      target.set(taken, offset);
      return taken.length;
    },
    writeSync(
      descriptor: number,
      data: string | Uint8Array,
      offset = 0,
      length = data.length - offset,
    ): number {
      const written = typeof data === "string" ? Buffer.from(data) : data.subarray(offset, offset + length);
      if (descriptor === 1) write(written);
      return written.length;
    },
  };

  const stdout = { write, fd: 1 };
  const process = Object.assign(new Emitter(), {
    platform: "linux",
    env: {},
    argv: ["node", "main.cjs"],
    exitCode: undefined as number | undefined,
    stdin,
    stdout,
    stderr: { write: (): boolean => true },
    exit(code?: number): never {
      finish(code);
      throw exitSignal;
    },
  });
  const readline = {
    createInterface: ({ input: stream }: { input: Stdin }): LineReader => new LineReader(stream),
  };
  const modules: Record<string, unknown> = { fs, readline, process };
  const module = { exports: {} };
  function require(name: string): unknown {
    const found = modules[name.replace(/^node:/, "")];
    if (!found) throw new Error("not simulated");
    return found;
  }
  require.main = module;

  // The context comes with a console of its own whose methods do nothing, and that would hide output.
  const log = (...values: unknown[]): void => void stdout.write(`${host.format(values)}\n`);
  const ignore = (): void => undefined;
  Object.assign(globalThis, {
    process,
    Buffer,
    global: globalThis,
    console: { log, info: log, debug: log, error: ignore, warn: ignore },
  });

  function deliverInput(): void {
    const rest = Buffer.from(take(Infinity));
    if (rest.length > 0) stdin.emit("data", stdin.decodes ? rest.toString() : rest);
  }
  return {
    steps: [
      (main) => main.call(module.exports, require, module, module.exports),
      deliverInput,
      () => stdin.emit("end"),
      () => finish(),
    ],
    result: () => (exitCode === undefined ? undefined : { output, exitCode }),
  };
}
