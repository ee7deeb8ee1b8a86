// Runs inside each fresh context and plays the part of Node. Where it refuses, a real process takes over.
import { oddityOf, type Callee } from "../../../problem/kinds/function/protocol.ts";
import { guestBufferClass, type Host } from "./guest-buffer.ts";
import { gaps, lacking, refuse } from "./guest-gaps.ts";
import { guestStreams, type Events } from "./guest-streams.ts";

/** What is the same for every run of a program. */
export interface Setup {
  stdinNames: string[];
  /** The function to call, if what it returns is the output. */
  callee?: string;
}

export interface GuestRun {
  /** Each is called in turn, and pending promises settle in between. */
  steps: ((main: Callee) => void)[];
  /** The output has a byte per character. There is no exit code until the program has exited. */
  state(): { output: string; exitCode?: number; isOdd: boolean; wasRefused: boolean };
}

const MOST_OUTPUT = 1 << 20;

/** Building an imitation costs as much as a small run, so each is built when it is first used. */
function lazy<T>(make: () => T): (() => T) & { value?: T } {
  const get: ReturnType<typeof lazy<T>> = () => (get.value ??= make());
  return get;
}

export function start(
  host: Host,
  input: string,
  { stdinNames, callee }: Setup,
  exitSignal: unknown,
): GuestRun {
  const [Buffer, streams] = [lazy(() => guestBufferClass(host)), lazy(guestStreams)];
  const encoded = host.encode(input);
  const bytes = new Uint8Array(encoded.length);
  host.fill(bytes, encoded);
  const written = ["", "", ""];
  let consumed = 0;
  let exitCode: number | undefined;
  let exiting = false;
  let [returned, isOdd] = ["", false];
  let stdinEncoding: string | undefined;

  function write(descriptor: number, data: unknown, ...rest: unknown[]): number {
    if ((descriptor !== 1 && descriptor !== 2) || rest.length > 0) refuse();
    const text =
      typeof data === "string"
        ? host.encode(data)
        : data instanceof Uint8Array
          ? host.decode(data, "latin1")
          : refuse();
    if (exitCode === undefined) written[descriptor] += text;
    return written[descriptor].length > MOST_OUTPUT ? refuse() : text.length;
  }

  const take = (count: number): Uint8Array =>
    bytes.subarray(consumed, (consumed = Math.min(bytes.length, consumed + count)));
  const decoded = (data: Uint8Array, encoding?: string): unknown =>
    encoding ? host.decode(data, encoding) : Buffer().from(data);

  function part(
    data: Uint8Array,
    offset = 0,
    length = data.length - offset,
    position: unknown = null,
  ): Uint8Array {
    const isPlain =
      data instanceof Uint8Array && position === null && [offset, length].every(Number.isInteger);
    const slice = isPlain && offset >= 0 ? data.subarray(offset, offset + length) : refuse();
    return slice.length === length ? slice : refuse();
  }

  function finish(code: number = process.value?.exitCode ?? 0): void {
    if (exiting || !Number.isInteger(code) || (callee && !returned && !isOdd)) refuse();
    exiting = true;
    process.value?.emit("exit", (process.value.exitCode = code));
    exitCode = process.value?.exitCode ?? 0;
  }

  const imitation = <T extends object>(members: T): T => Object.setPrototypeOf(members, lacking({})) as T;
  const fs = lazy(() =>
    imitation({
      readFileSync(file: number | string, options?: string | { encoding?: string; flag?: string }): unknown {
        const { encoding, flag } = typeof options === "string" ? { encoding: options } : (options ?? {});
        if (flag || (file !== 0 && !stdinNames.includes(file as string))) refuse();
        return decoded(file === 0 ? take(Infinity) : bytes, encoding);
      },
      readSync(descriptor: number, ...range: Parameters<typeof part>): number {
        const target = descriptor === 0 ? part(...range) : refuse();
        const taken = take(target.length);
        target.set(taken);
        return taken.length;
      },
      writeSync: (descriptor: number, ...range: Parameters<typeof part>): number =>
        typeof range[0] === "string"
          ? write(descriptor, ...(range as [unknown]))
          : write(descriptor, part(...range)),
    }),
  );

  const stdin = lazy((): Events =>
    Object.assign(new (streams().Emitter)("data", "end", "error"), {
      fd: 0,
      isTTY: undefined,
      setEncoding: (encoding = "utf8"): unknown =>
        /^(utf-?8|ascii)$/i.test((stdinEncoding = encoding)) ? stdin() : refuse(),
      resume: stdin,
    }),
  );
  const [stdout, stderr] = [1, 2].map((fd) =>
    lazy(() =>
      imitation({ fd, isTTY: undefined, write: (...call: [unknown]): boolean => write(fd, ...call) >= 0 }),
    ),
  );
  const process = lazy(() =>
    Object.assign(new (streams().Emitter)("exit", "beforeRead"), {
      platform: "linux",
      env: {},
      argv: ["node", "main.cjs"],
      stdin: stdin(),
      stdout: stdout(),
      stderr: stderr(),
      exitCode: undefined as number | undefined,
      exit(code?: number): never {
        finish(code);
        throw exitSignal;
      },
    }),
  );
  const createInterface = (options: { input: unknown; terminal?: boolean }): object =>
    options.input === stdin() && !options.terminal ? new (streams().LineReader)(stdin()) : refuse();
  const modules = { fs, process, readline: lazy(() => imitation({ createInterface })) };
  const module = { exports: {} };
  const require = (name: string): unknown =>
    (new Map<string, () => unknown>(Object.entries(modules)).get(name.replace(/^node:/, "")) ?? refuse)();
  Object.setPrototypeOf(Object.assign(require, { main: module }), lacking(Function.prototype));

  // The context comes with a console of its own whose methods do nothing, and that would hide output.
  const [log, error] = [stdout, stderr].map(
    (stream) =>
      (...values: unknown[]) =>
        void stream().write(`${host.format(values)}\n`),
  );
  const console = lazy(() => imitation({ log, info: log, debug: log, error, warn: error }));
  for (const [name, get] of Object.entries({ process, Buffer, console, global: () => globalThis }))
    Object.defineProperty(globalThis, name, { get, set: refuse });
  Object.setPrototypeOf(globalThis, lacking(Object.getPrototypeOf(globalThis) as object, host.isNodeGlobal));

  const run = (main: Callee): unknown => main.call(module.exports, require, module, module.exports);
  function call(main: Callee): void {
    const { parse, stringify } = JSON;
    const args = input.split("\n").flatMap((line) => (line.trim() === "" ? [] : [parse(line) as unknown]));
    const builtIn: unknown = Reflect.get(globalThis, callee!);
    consumed = bytes.length;
    const { found } = Object(run(main)) as { found?: Callee };
    const result = found && found !== builtIn ? found(...args) : refuse();
    isOdd = oddityOf(result) !== undefined;
    if (!isOdd) returned = host.encode(`${stringify(result)}\n`);
  }

  return {
    steps: [
      callee ? call : run,
      () => consumed < bytes.length && stdin.value?.emit("data", decoded(take(Infinity), stdinEncoding)),
      () => stdin.value?.emit("end"),
      () => finish(),
    ],
    state: () => ({ output: callee ? returned : written[1], exitCode, isOdd, ...gaps }),
  };
}
