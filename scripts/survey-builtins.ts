// Writes harness/compile/builtins.json by asking each judge's real Node what it has.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { naturalOrder } from "../harness/core/names.ts";
import { PROFILES } from "../harness/core/profiles.ts";
import { replaceFile } from "../harness/files/disk.ts";
import { jsonText } from "../harness/files/json.ts";
import { ROOT, installRuntime } from "./runtimes.ts";

/** Newer than every judge's, so that what no judge has yet is listed too. */
const NEWEST = "24.11.0";

// It runs on each Node, so it keeps to old syntax and uses nothing outside itself.
const SURVEY = String.raw`
const own = (value) => Object.getOwnPropertyNames(value).filter((name) => /^[a-z]\w*$/i.test(name));
const names = own(globalThis);
const language = require("vm").runInNewContext("Object.getOwnPropertyNames(globalThis)").filter((name) => !/globalThis|WebAssembly|DisposableStack/.test(name));
for (const name of [...language, "process", "Buffer"]) {
  const value = globalThis[name];
  if (Object(value) !== value) continue;
  const isTyped = /\dArray$/.test(name);
  names.push(...own(value).map((member) => name + "." + member));
  const prototype = isTyped ? [...own(value.prototype), ...own(Object.getPrototypeOf(value.prototype))] : own(value.prototype || {});
  names.push(...prototype.map((member) => (name === "Iterator" ? "Iterator.prototype." : ".") + member));
}
for (const name of require("module").builtinModules) names.push("node:" + name.replace("node:", ""));
for (const name of ["assert", "buffer", "events", "fs", "os", "process", "readline", "stream", "util"]) {
  names.push(...own(require(name)).map((member) => "node:" + name + "." + member));
}
for (const flag of "dv") {
  try { new RegExp("", flag); names.push("the regular expression flag " + flag); } catch (error) {}
}
require("fs").writeFileSync(1, JSON.stringify(names));`;

const script = join(ROOT, ".cache", "survey.cjs");
replaceFile(script, SURVEY);

const versions = [...Object.values(PROFILES).map(({ nodeVersion }) => nodeVersion), NEWEST].toSorted(
  naturalOrder,
);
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
replaceFile(join(ROOT, "harness", "compile", "builtins.json"), jsonText(Object.fromEntries(newer)));
