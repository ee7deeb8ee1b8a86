import type { ChildProcess } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { Fault, messageOf } from "../core/fault.ts";
import { MB } from "../core/units.ts";
import { fileSource, textOf } from "../files/byte-source.ts";
import { deferCleanUp } from "../files/scratch.ts";
import { os, type Launch, type Usage } from "./os/index.ts";
import { parseReport, type Report } from "./report.ts";

export interface Launched {
  child: ChildProcess;
  /** By the time this settles, everything that the program started has been killed. */
  ended: Promise<{ exitCode: number; report: Report }>;
  kill(): void;
  sample(): Promise<Usage | undefined>;
}

/** Nothing of the user's shell (NODE_OPTIONS, FORCE_COLOR, a locale) may reach a solution. */
export function cleanEnvironment(folder: string): NodeJS.ProcessEnv {
  return { PATH: process.env.PATH, HOME: folder, TMPDIR: folder, TEMP: folder, TMP: folder, LANG: "C.UTF-8" };
}

export function launch(
  request: Omit<Launch, "stdio">,
  stdio: [number | "pipe", number | "pipe", number | "ignore"],
): Launched {
  const reportFile = openSync(join(request.folder, ".report"), "w+");
  const readReport = (): Report => parseReport(textOf(fileSource(reportFile), 0, MB));
  const child = os.spawn({ ...request, stdio: [...stdio, reportFile] });
  const kill = deferCleanUp(() => child.pid && os.killTree(child));
  let running = true;
  let pid: number | undefined;

  // "exit", not "close": a grandchild can hold a pipe open for ever.
  const ended = new Promise<number>((resolve, reject) => {
    child.on("exit", (code, signal) => resolve(code ?? 128 + constants.signals[signal!]));
    child.on("error", (error) =>
      reject(new Fault(`Could not start ${request.argv[0]}: ${messageOf(error)}`)),
    );
  })
    .finally(() => {
      running = false;
      kill();
      for (const stream of child.stdio) stream?.destroy();
    })
    .then((exitCode) => ({ exitCode, report: readReport() }))
    .finally(() => closeSync(reportFile));

  async function sample(): Promise<Usage | undefined> {
    if (!running || child.pid === undefined) return undefined;
    pid ??= readReport().pid;
    return os.sample(child, pid ?? child.pid);
  }
  return { child, ended, kill, sample };
}
