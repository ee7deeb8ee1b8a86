// Loaded into a Node solution ahead of its first line, on any Node from 15.8. It writes the process's own
// figures and its crash to descriptor 3, and makes standard input look as it does on a Linux judge.
// An import would copy every property of fs, and so load its streams.
const fs = require("node:fs") as typeof import("node:fs");

const REPORT = 3;
const MANY_WRITES = 100_000;
const { fstatSync, readFileSync, writeSync } = fs;
const { stringify } = JSON;
const platform = process.platform;

function peakMemoryKb(): number {
  // On Linux maxRSS starts from the parent's size; VmHWM is this process's own.
  if (platform === "linux")
    return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))![1]);
  // Before libuv 1.45, macOS gave bytes.
  const inBytes = platform === "darwin" && Number(process.versions.uv.split(".")[1]) < 45;
  return process.resourceUsage().maxRSS / (inBytes ? 1024 : 1);
}

function reportUsage(): void {
  const { user, system } = process.cpuUsage();
  writeSync(REPORT, `usage ${(user + system) / 1000} ${peakMemoryKb()}\n`);
}

function reportCrash(error: unknown): void {
  const { stack } = Object(error) as { stack?: unknown };
  const text =
    typeof stack === "string"
      ? stack
      : `uncaught ${(require("node:util") as typeof import("node:util")).inspect(error)}`;
  writeSync(REPORT, `crash ${fstatSync(2).size} ${stringify(text.slice(0, 20_000))}\n`);
}

function watchExit(): void {
  const emit = process.emit.bind(process) as (event: string, ...args: unknown[]) => boolean;
  // Wrapping emit, unlike a listener, also sees what the solution's own exit listeners use.
  process.emit = ((event: string, ...args: unknown[]) => {
    if (event === "uncaughtExceptionMonitor" && process.listenerCount("uncaughtException") === 0)
      reportCrash(args[0]);
    const heard = emit(event, ...args);
    if (event === "exit") reportUsage();
    return heard;
  }) as typeof process.emit;
}

/** Node's stream for a file calls fs.writeSync once per console.log, and that is a common cause of TLE. */
function watchWrites(): void {
  let writes = 0;
  fs.writeSync = ((descriptor: number, ...rest: [string]) => {
    if (descriptor === 1 && ++writes === MANY_WRITES) writeSync(REPORT, "chatty\n");
    return writeSync(descriptor, ...rest);
  }) as typeof writeSync;
}

/**
 * The first console.log loads Node's streams, which --stack-size makes half as slow as starting Node. So the
 * first few plain lines go straight to the file, until anything could tell the difference.
 */
function skipStreamsAtFirst(): void {
  const { log, group, groupCollapsed } = console;
  const stdout = Object.getOwnPropertyDescriptor(process, "stdout")!;
  let linesLeft = 8;
  Object.defineProperty(process, "stdout", {
    ...stdout,
    get: (): unknown => ((linesLeft = 0), stdout.get!.call(process)),
  });
  console.group = (...labels: unknown[]) => ((linesLeft = 0), group(...labels));
  console.groupCollapsed = (...labels: unknown[]) => ((linesLeft = 0), groupCollapsed(...labels));
  console.log = (...values: unknown[]) => {
    const [value] = values;
    const isPlain =
      values.length === 1 &&
      (typeof value === "string" || (typeof value === "number" && !Object.is(value, -0)));
    if (isPlain && linesLeft-- > 0) writeSync(1, `${value}\n`);
    else log(...values);
  };
}

/** Sends the file names that mean standard input on the judge to descriptor 0. */
function redirect(names: RegExp): void {
  const isInput = (path: unknown): boolean => typeof path === "string" && names.test(path);
  const originals = fs as unknown as Record<string, (...args: unknown[]) => unknown>;
  for (const name of ["readFileSync", "readFile"]) {
    const original = originals[name];
    originals[name] = (path, ...rest) => original(isInput(path) ? 0 : path, ...rest);
  }
  const { openSync, createReadStream } = originals;
  originals.openSync = (path, ...rest) => (isInput(path) ? 0 : openSync(path, ...rest));
  originals.createReadStream = (path, options) => {
    if (!isInput(path)) return createReadStream(path, options);
    return createReadStream("", {
      ...(typeof options === "string" ? { encoding: options } : (options as object)),
      fd: 0,
    });
  };
}

// Removing the variable keeps the solution's own workers and forks from reporting too.
const mode = process.env.TSJUDGE_PROBE;
delete process.env.TSJUDGE_PROBE;
if (mode) {
  watchExit();
  watchWrites();
  skipStreamsAtFirst();
  if (mode === "relative") redirect(/^(\.?\/)?dev\/stdin$/);
  else if (platform === "win32") redirect(/^\/dev\/stdin$/);
  // `process.platform === "linux" ? "/dev/stdin" : "./input.txt"` must choose as it will on the judge.
  if (platform !== "linux") Object.defineProperty(process, "platform", { value: "linux" });
}
