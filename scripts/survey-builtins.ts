// Writes harness/running/compile/builtins.json by asking each judge's real Node what it has.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { naturalOrder } from "../harness/base/core/names.ts";
import { PROFILES } from "../harness/base/core/profiles.ts";
import { replaceFile } from "../harness/base/files/disk.ts";
import { jsonText } from "../harness/base/files/json.ts";
import { ROOT, installRuntime } from "./runtimes.ts";

/** Newer than every judge's, so that what no judge has yet is listed too. */
const NEWEST = "24.11.0";

// It runs on each Node, so it keeps to old syntax and uses nothing outside itself.
const SURVEY = String.raw`
const own = (value) => Object.getOwnPropertyNames(value).filter((name) => /^[a-z]\w*$/i.test(name));
const names = own(globalThis);
const inherited = (value) => (value === null ? [] : [...own(value), ...inherited(Object.getPrototypeOf(value))]);
const language = require("vm").runInNewContext("Object.getOwnPropertyNames(globalThis)").filter((name) => !/globalThis|WebAssembly|DisposableStack/.test(name));
for (const name of [...language, "process", "Buffer"]) {
  const value = globalThis[name];
  if (Object(value) !== value) continue;
  const isTyped = /\dArray$/.test(name);
  names.push(...own(value).map((member) => name + "." + member));
  const prototype = isTyped ? [...own(value.prototype), ...own(Object.getPrototypeOf(value.prototype))] : own(value.prototype || {});
  names.push(...prototype.map((member) => "." + member));
  if (name === "Iterator") names.push(...prototype.map((member) => "Iterator.prototype." + member));
}
names.push(...own(WebAssembly.Memory.prototype).map((member) => "." + member));
const { Readable, Writable } = require("stream");
for (const [name, stream] of [["stdin", Readable], ["stdout", Writable]]) {
  for (const member of inherited(stream.prototype)) names.push("." + member, "process." + name + "." + member);
}
for (const name of require("module").builtinModules) names.push("node:" + name.replace("node:", ""));
for (const name of ["assert", "buffer", "events", "fs", "fs/promises", "os", "readline", "stream", "timers", "util", "v8"]) {
  names.push(...own(require(name)).map((member) => "node:" + name + "." + member));
}
names.push(...own(require("fs").promises).map((member) => "node:fs.promises." + member));
names.push(...own(Readable).map((member) => "node:stream.Readable." + member));
// These functions are old, but came to take their options as an object. Each call moves one byte if it works.
const file = require("fs").openSync(__filename + ".probe", "w+");
for (const name of ["writeSync", "readSync", "write", "read"]) {
  const call = () => require("fs")[name](file, Buffer.alloc(2), { length: 1, position: 0 }, ...(/Sync/.test(name) ? [] : [() => {}]));
  try { if ((call() || 1) === 1) names.push("node:fs." + name + " with an object as argument 3"); } catch (error) {}
}
for (const flag of "dv") {
  try { new RegExp("", flag); names.push("the regular expression flag " + flag); } catch (error) {}
}
require("fs").writeFileSync(1, JSON.stringify(names));`;

const script = join(ROOT, ".cache", "survey.cjs");
replaceFile(script, SURVEY);

const versions = [
  ...new Set([...Object.values(PROFILES).map(({ nodeVersion }) => nodeVersion), NEWEST]),
].toSorted(naturalOrder);
const since = new Map<string, string>();
for (const version of versions) {
  const names = JSON.parse(
    execFileSync(installRuntime(version), ["--no-warnings", script], { encoding: "utf8" }),
  ) as string[];
  for (const name of names) if (!since.has(name)) since.set(name, version);
}
const newer = [...since]
  .filter(([, version]) => version !== versions[0])
  .toSorted(([a], [b]) => naturalOrder(a, b));
replaceFile(
  join(ROOT, "harness", "running", "compile", "builtins.json"),
  jsonText(Object.fromEntries(newer)),
);
