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

/** Opening standard output again, other than to append, empties the file that collects it. */
function watchReopening(): void {
  const flagsAt = { open: 1, openSync: 1, writeFile: 2, writeFileSync: 2 };
  for (const owner of [fs, fs.promises] as unknown as Record<string, (...args: unknown[]) => unknown>[]) {
    for (const [name, index] of Object.entries(flagsAt).filter(([each]) => each in owner)) {
      const original = owner[name];
      owner[name] = (...args) => {
        const flags = index === 1 ? args[1] : ((args[2] as { flag?: string } | undefined)?.flag ?? "w");
        const isStdout =
          typeof args[0] === "string" && /^\/(dev\/stdout|(dev|proc\/self)\/fd\/1)$/.test(args[0]);
        if (isStdout && String(flags).startsWith("w") && fstatSync(1).size > 0) writeSync(REPORT, "erased\n");
        return original(...args);
      };
    }
  }
}

/** Windows has no /dev/stdin, so that name is sent to descriptor 0. */
function redirectDevStdin(): void {
  const isInput = (path: unknown): boolean => path === "/dev/stdin";
  const originals = fs as unknown as Record<string, (...args: unknown[]) => unknown>;
  for (const name of ["readFileSync", "readFile"]) {
    const original = originals[name];
    originals[name] = (path, ...rest) => original(isInput(path) ? 0 : path, ...rest);
  }
  const { readFile } = fs.promises;
  fs.promises.readFile = (async (path: string, options: undefined) =>
    isInput(path) ? readFileSync(0, options) : readFile(path, options)) as typeof readFile;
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
const isSolution = process.env.TSJUDGE_PROBE;
delete process.env.TSJUDGE_PROBE;
if (isSolution) {
  watchExit();
  watchWrites();
  watchReopening();
  if (platform === "win32") redirectDevStdin();
  // `process.platform === "linux" ? "/dev/stdin" : "./input.txt"` must choose as it will on the judge.
  if (platform !== "linux") Object.defineProperty(process, "platform", { value: "linux" });
}
