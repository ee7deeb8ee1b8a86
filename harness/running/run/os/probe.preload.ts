// Loaded into a Node solution ahead of its first line, on any Node from 15.8. It writes the process's own
// figures and its crash to descriptor 3, and makes its streams look as they do on a Linux judge.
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

const isInput = (path: unknown): boolean => path === "/dev/stdin";
const isOutput = (path: unknown): boolean =>
  typeof path === "string" && /^\/(dev\/stdout|(dev|proc\/self)\/fd\/1)$/.test(path);

/** Where descriptor 1 would write on a judge, which does not append. Known once the output has been opened again. */
let position: number | undefined;

/** Node's stream for a file calls fs.writeSync once per console.log, and that is a common cause of TLE. */
function watchWrites(): void {
  let writes = 0;
  fs.writeSync = ((descriptor: number, ...rest: [string]) => {
    if (descriptor !== 1) return writeSync(descriptor, ...rest);
    if (++writes === MANY_WRITES) writeSync(REPORT, "chatty\n");
    if (position === undefined) return writeSync(1, ...rest);
    const { size } = fstatSync(1);
    const count = writeSync(1, ...rest);
    if (count > 0 && size > position) writeSync(REPORT, "erased\n");
    position = Math.max(size, position) + count;
    return count;
  }) as typeof writeSync;
}

/** Opening standard output again, other than to append, empties the file that collects it. */
function watchReopening(): void {
  const flagsAt = { open: 1, openSync: 1, writeFile: 2, writeFileSync: 2 };
  for (const owner of [fs, fs.promises] as unknown as Record<string, (...args: unknown[]) => unknown>[]) {
    for (const [name, index] of Object.entries(flagsAt).filter(([each]) => each in owner)) {
      const original = owner[name];
      owner[name] = (...args) => {
        if (!isOutput(args[0])) return original(...args);
        const flags = index === 1 ? args[1] : ((args[2] as { flag?: string } | undefined)?.flag ?? "w");
        const { size } = fstatSync(1);
        if (String(flags).startsWith("w") && size > 0) writeSync(REPORT, "erased\n");
        position ??= size;
        return original(...args);
      };
    }
  }
}

/** Windows has no /dev/stdin or /dev/stdout, so those names are sent to descriptors 0 and 1. */
function supplyDevices(): void {
  const descriptorOf = (path: unknown): unknown => (isInput(path) ? 0 : isOutput(path) ? 1 : path);
  const originals = fs as unknown as Record<string, (...args: unknown[]) => unknown>;
  for (const name of ["readFileSync", "readFile", "writeFileSync", "writeFile"]) {
    const original = originals[name];
    originals[name] = (path, ...rest) => original(descriptorOf(path), ...rest);
  }
  const { readFile } = fs.promises;
  fs.promises.readFile = (async (path: string, options: undefined) =>
    isInput(path) ? readFileSync(0, options) : readFile(path, options)) as typeof readFile;
  const { openSync } = originals;
  originals.openSync = (path, ...rest) =>
    descriptorOf(path) === path ? openSync(path, ...rest) : descriptorOf(path);
  for (const name of ["createReadStream", "createWriteStream"]) {
    const original = originals[name];
    originals[name] = (path, options) => {
      if (descriptorOf(path) === path) return original(path, options);
      const given = typeof options === "string" ? { encoding: options } : (options as object);
      return original("", { ...given, fd: descriptorOf(path) });
    };
  }
}

// The solution's own workers and forks load this too, and need the same surroundings.
if (platform === "win32") supplyDevices();
// `process.platform === "linux" ? "/dev/stdin" : "./input.txt"` must choose as it will on the judge.
if (platform !== "linux") Object.defineProperty(process, "platform", { value: "linux" });

// Removing the variable keeps them from reporting.
const isSolution = process.env.TSJUDGE_PROBE;
delete process.env.TSJUDGE_PROBE;
if (isSolution) {
  watchExit();
  watchWrites();
  watchReopening();
}
