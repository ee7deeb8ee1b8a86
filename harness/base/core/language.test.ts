import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { ROOT } from "../../../scripts/runtimes.ts";
import { KOREAN } from "./korean/index.ko.ts";
import { chooseLanguage } from "./language.ts";
import { counted } from "./units.ts";

afterEach(() => {
  vi.unstubAllEnvs();
  chooseLanguage(true);
});

test.each([
  [{ LANG: "ko_KR.UTF-8" }, false, "케이스 1,000개"],
  [{ LANG: "ko_KR.UTF-8", TSJUDGE_LANG: "en" }, false, "1,000 cases"],
  [{ LANG: "en_US.UTF-8", TSJUDGE_LANG: "ko" }, false, "케이스 1,000개"],
  [{ LANG: "kok_IN" }, false, "1,000 cases"],
  [{ TSJUDGE_LANG: "ko" }, true, "1,000 cases"],
])("under %j, for a script: %s, a count reads %s", (env, isForScript, text) => {
  for (const name of ["TSJUDGE_LANG", "LC_ALL", "LC_MESSAGES", "LANG"]) vi.stubEnv(name, env[name]);
  chooseLanguage(isForScript);
  expect(counted(1000, "case")).toBe(text);
});

function textOf(pattern) {
  const names = readdirSync(join(ROOT, "harness"), { recursive: true }).filter((name) => pattern.test(name));
  return names.map((name) => readFileSync(join(ROOT, "harness", name), "utf8")).join("\n");
}

test("each Korean message is used, and is defined once", () => {
  const used = textOf(/(?<!\.test|\.ko|language)\.ts$/).match(/(?<=\bsay\.)\w+(?=`)/g) ?? [];
  const defined = textOf(/korean.\w+\.ko\.ts$/).match(/(?<=^ {2})\w+(?=: \()/gm) ?? [];
  expect(defined.toSorted()).toEqual([...new Set(used)].toSorted());
  expect(Object.keys(KOREAN)).toHaveLength(defined.length);
});
