// Runs V8's sampling profiler around a program, and leaves the profile in its working folder.
//
// A program in an endless loop never reaches a timer or a signal handler. So a second thread watches the
// CPU time, and has the inspector interrupt the loop to call `finish`.
import { PROFILE_FILE, RUNTIME } from "./sighting.ts";

const { readFileSync, writeFileSync } = require("node:fs") as typeof import("node:fs");
const { Session } = require("node:inspector") as typeof import("node:inspector");
const paths = require("node:path") as typeof import("node:path");
const { setFlagsFromString } = require("node:v8") as typeof import("node:v8");
const { Worker, isMainThread } = require("node:worker_threads") as typeof import("node:worker_threads");

const WATCHER = `
const stopAtMs = require("worker_threads").workerData;
setInterval(() => {
  const { user, system } = process.cpuUsage();
  if ((user + system) / 1000 < stopAtMs) return;
  const session = new (require("inspector").Session)();
  session.connectToMainThread();
  session.post("Runtime.evaluate", { expression: "${RUNTIME}()" });
}, 50);`;

function profile(): void {
  const path = `${process.cwd()}/${PROFILE_FILE}`;
  const stopAtMs = Number(readFileSync(paths.join(process.argv[1], "..", "plan.json"), "utf8"));
  const session = new Session();
  const save = (): void =>
    session.post("Profiler.stop", (_, result) => writeFileSync(path, JSON.stringify(result.profile.nodes)));
  function finish(): void {
    save();
    process.kill(process.pid, "SIGKILL");
  }
  Object.defineProperty(globalThis, RUNTIME, { value: finish });
  new Worker(WATCHER, { eval: true, execArgv: [], workerData: stopAtMs }).unref();

  // After the program's own exit listeners, which is where buffered output is written.
  const emit = process.emit.bind(process) as (event: string, ...args: unknown[]) => boolean;
  process.emit = ((event: string, ...args: unknown[]) => {
    const heard = emit(event, ...args);
    if (event === "exit") save();
    return heard;
  }) as typeof process.emit;
  // An inlined function has no frame, and so could not be traced to the line that calls it.
  setFlagsFromString("--no-turbo-inlining");
  if (parseInt(process.versions.node) >= 22) setFlagsFromString("--no-maglev-inlining");
  session.connect();
  session.post("Profiler.enable");
  session.post("Profiler.start");
}

if (isMainThread) profile();
