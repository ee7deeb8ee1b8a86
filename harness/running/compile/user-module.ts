// Loads a problem's cases.ts, checker.ts or picture into the harness, where calling it costs microseconds.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Script, compileFunction, createContext, type Context } from "node:vm";
import { prefixed, Fault, codeOf, messageOf, type Account } from "../../base/core/fault.ts";
import { seconds } from "../../base/core/units.ts";
import { shown } from "../../base/files/paths.ts";
import type { Program } from "../run/program.ts";
import { describeStack } from "../run/stack.ts";
import { asHelper, realSource } from "./build.ts";
import type { BuildPlace } from "./cache.ts";
import { buildModule } from "./node.ts";

export interface UserModule<Exported> {
  program: Program;
  exported: Exported;
  /** Runs code that calls into the module. A throw or an endless loop becomes a Fault that names the place. */
  guard<T>(timeoutMs: number, call: () => T): Promise<T>;
  /** The same, for a caller that cannot wait. */
  guardNow<T>(timeoutMs: number, call: () => T): T;
}

/** How long the harness tries a job that a process could do as well, at the cost of its start and of cold code. */
export const QUICK_MS = 500;
const LOAD_TIMEOUT_MS = 10_000;
const SHARED_MS = 20;
let timer: { script: Script; context: Context } | undefined;

function withTimeout<T>(timeout: number, call: () => T): T {
  timer ??= { script: new Script("call()"), context: createContext({}) };
  timer.context.call = call;
  return timer.script.runInContext(timer.context, { timeout, displayErrors: false }) as T;
}

/** A time-out costs a thread, so the calls that are made in one turn of the event loop share one. */
const waiting: { timeoutMs: number; run(): void; reject(error: unknown): void }[] = [];

function runWaiting(): void {
  while (waiting.length > 0) {
    const [{ timeoutMs }, until] = [waiting[0], performance.now() + SHARED_MS];
    try {
      withTimeout(timeoutMs, () => {
        do {
          waiting[0].run();
          waiting.shift();
        } while (waiting.at(0)?.timeoutMs === timeoutMs && performance.now() < until);
      });
    } catch (error) {
      waiting.shift()?.reject(error);
    }
  }
}

/** The module may neither end the harness nor write into its JSON. */
function standIns(): { console: unknown; process: unknown } {
  const exit = (): never => {
    throw new Error("process.exit() is not allowed here; return a result instead");
  };
  return {
    console: new Proxy(console, {
      get: (real, name: keyof Console) =>
        real[["log", "info", "debug", "table", "dir"].includes(name) ? "error" : name],
    }),
    process: Object.create(process, { exit: { value: exit }, stdout: { get: () => process.stderr } }),
  };
}

/** An error thrown inside a module, with its place there or else the module's name. */
export function accountIn(program: Program, stack: string): Account {
  const account = describeStack(stack, program);
  return account.place?.file === program.source ? account : prefixed(`${shown(program.source)}: `, account);
}

/** `usage` completes "must export …", for a file whose default export fails `isValid`. */
export async function loadUserModule<Exported>(
  source: string,
  place: BuildPlace,
  usage: string,
  isValid: (exported: unknown) => boolean,
): Promise<UserModule<Exported>> {
  const program = await asHelper(buildModule({ ...place, source: realSource(source) }));
  return evaluateModule(program, usage, isValid);
}

export function evaluateModule<Exported>(
  program: Program,
  usage: string,
  isValid: (exported: unknown) => boolean,
): UserModule<Exported> {
  const { source } = program;

  function faultOf(error: unknown, timeoutMs: number): Fault {
    if (codeOf(error) === "ERR_SCRIPT_EXECUTION_TIMEOUT")
      return new Fault(`${shown(source)} did not finish within ${seconds(timeoutMs)}.`);
    return new Fault(accountIn(program, (error as Error | undefined)?.stack ?? messageOf(error)));
  }

  function guardNow<T>(timeoutMs: number, call: () => T): T {
    try {
      return withTimeout(timeoutMs, call);
    } catch (error) {
      throw faultOf(error, timeoutMs);
    }
  }

  const guard = <T>(timeoutMs: number, call: () => T): Promise<T> =>
    new Promise<T>((resolve, reject) => {
      if (waiting.push({ timeoutMs, run: () => resolve(call()), reject }) === 1) setImmediate(runWaiting);
    }).catch((error: unknown) => Promise.reject(faultOf(error, timeoutMs)));

  const module = { exports: {} as { default?: unknown } };
  const scope = { module, exports: module.exports, require: createRequire(program.artifact), ...standIns() };
  const evaluate = compileFunction(readFileSync(program.artifact, "utf8"), Object.keys(scope), {
    filename: program.artifact,
  });
  guardNow(LOAD_TIMEOUT_MS, (): unknown => evaluate(...Object.values(scope)));
  const exported = module.exports.default;
  if (!isValid(exported)) throw new Fault(`${shown(source)} must say: export default ${usage}`);
  return { program, exported: exported as Exported, guardNow, guard };
}
