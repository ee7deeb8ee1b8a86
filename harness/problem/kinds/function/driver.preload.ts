// Loaded ahead of a function problem's script, on any Node from 15.8. It reads the arguments from standard
// input, lets the script run with one line added that hands over its function, and calls that. The result
// goes to a file of its own, so that nothing printed can pass for it.
import { CALL_FILE, DEEPEST, RESULT_FILE, type CallReport, type Oddity } from "./protocol.ts";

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

/** The first part of `value` that JSON would drop or change. */
function oddityIn(value: unknown, depth: number): Oddity | undefined {
  if (value === null || typeof value === "string" || typeof value === "boolean") return undefined;
  if (typeof value === "number") return Number.isFinite(value) ? undefined : { path: [], type: `${value}` };
  const type = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (type !== "Array" && type !== "Object") return { path: [], type };
  if (depth > DEEPEST) return { path: [], type: "Cycle" };
  const parts = value as Record<string | number, unknown>;
  if (typeof parts.toJSON === "function") return { path: [], type: "Object with a toJSON method" };
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(parts)) {
    const oddity = oddityIn(parts[key], depth + 1);
    if (oddity) return oddity.type === "Cycle" ? oddity : { ...oddity, path: [key, ...oddity.path] };
  }
  return undefined;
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

function runAndCall(name: string): void {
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
    const ending = `\n;return { found: typeof ${name} === "function" ? ${name} : undefined };`;
    const { found } = Object(compile.call(this, code + ending, ...rest)) as {
      found?: (...args: unknown[]) => unknown;
    };
    const isOwn = found !== undefined && found !== builtIn;
    const result = isOwn ? found(...args) : null;
    // What the script has taught every array or object must not change how the result is written.
    for (const { prototype } of [Array, Object]) Reflect.deleteProperty(prototype, "toJSON");
    if (!isOwn) return report({ stage: "no function", startUpMs });
    const oddity = oddityIn(result, 0);
    if (!oddity) writeFileSync(`${folder}/${RESULT_FILE}`, `${stringify(result)}\n`);
    return report({ stage: "returned", startUpMs, oddity });
  };
}

// A solution's own workers load the preloads too, and by then the name is gone.
const at = process.argv.findIndex((word) => word.startsWith("--call="));
if (at >= 0) runAndCall(process.argv.splice(at, 1)[0].slice("--call=".length));
