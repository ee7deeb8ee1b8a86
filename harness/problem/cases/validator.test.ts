import { expect, test } from "vitest";
import { has } from "../../../scripts/testing/command.ts";
import { doubling } from "../../../scripts/testing/workspace.ts";
import { loadProblem } from "../workspace/resolve.ts";
import { workspaceAt } from "../workspace/workspace.ts";
import { Validator } from "./validator.ts";

function objection(file, source) {
  const { root } = doubling({ [`problems/p/${file}`]: source });
  return new Validator(loadProblem(workspaceAt(root), "p"), undefined).programObjection("12345\n");
}

test.each([
  ["validator.js", "process.exit(43);", "exit code 43"],
  ["validator.js", 'throw new Error("too big");', "too big"],
  ["validator.js", 'require("assert")(false, "too big");', "too big"],
  ...(has("python3") ? [["validator.py", 'assert False, "too big"', "too big"]] : []),
])("%s refuses an input with %s", async (file, source, said) => {
  expect(await objection(file, source)).toContain(said);
});

test.each([
  ["validator.js", "null.length;", "TypeError"],
  ["validator.js", "missing();", "ReferenceError"],
  ...(has("python3") ? [["validator.py", "import missing", "ModuleNotFoundError"]] : []),
])("%s has crashed with %s, which is a fault that shows the input", async (file, source, said) => {
  await expect(objection(file, source)).rejects.toThrow(new RegExp(`${file}.*${said}.*12345`, "s"));
});
