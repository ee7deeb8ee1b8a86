// Loaded ahead of a function problem's script, on any Node from 15.8. It reads the arguments from standard
// input, lets the script run with one line added that hands over its function, and calls that. The result
// goes to a file of its own, so that nothing printed can pass for it.
import { CALL_FILE, RESULT_FILE, handOver, oddityOf, type CallReport, type Callee } from "./protocol.ts";

interface Loader {
  _compile: (this: object, code: string, ...rest: unknown[]) => unknown;
}

// An import would copy every property of fs, and so load its streams.
const { readFileSync, writeFileSync } = require("node:fs") as typeof import("node:fs");
const loader = (require("node:module") as { prototype: Loader }).prototype;

const { parse, stringify } = JSON;
const folder = process.cwd();

function report(call: CallReport): void {
  writeFileSync(`${folder}/${CALL_FILE}`, stringify(call));
}

function readArguments(): unknown[] {
  return readFileSync(0, "utf8")
    .split("\n")
    .flatMap((text, index) => {
      try {
        return text.trim() === "" ? [] : [parse(text) as unknown];
      } catch {
        report({ stage: "bad input", line: index + 1, text: text.slice(0, 100) });
        return process.exit(1);
      }
    });
}

function runAndCall([name, takesBigInt]: string[]): void {
  const args = readArguments();
  const compile = loader._compile;
  loader._compile = function (code, ...rest) {
    // Other preloads may come after this one.
    if (this !== process.mainModule) return compile.call(this, code, ...rest);
    loader._compile = compile;
    const { user, system } = process.cpuUsage();
    const startUpMs = (user + system) / 1000;
    report({ stage: "started", startUpMs });

    // Where the script has no such name, it may still be one of Node's own, such as parseInt.
    const builtIn: unknown = Reflect.get(globalThis, name);
    const { found } = Object(compile.call(this, code + handOver(name), ...rest)) as { found?: Callee };
    if (!found || found === builtIn) return report({ stage: "no function", startUpMs });
    const result = found(...args);
    const isDigits = takesBigInt && typeof result === "bigint";
    const oddity = isDigits ? undefined : oddityOf(result);
    if (!oddity) writeFileSync(`${folder}/${RESULT_FILE}`, `${isDigits ? result : stringify(result)}\n`);
    return report({ stage: "returned", startUpMs, oddity });
  };
}

// A solution's own workers load the preloads too, and by then the name is gone.
const at = process.argv.findIndex((word) => word.startsWith("--call="));
if (at >= 0) runAndCall(process.argv.splice(at, 1)[0].slice("--call=".length).split(","));
