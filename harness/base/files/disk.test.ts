import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../../scripts/testing/command.ts";
import { folder } from "../../../scripts/testing/workspace.ts";
import { createFile } from "./disk.ts";

test("a new file appears whole or not at all, and never in place of another", () => {
  const { path, list, read } = folder({ taken: "mine" });
  function* failing() {
    yield "the first half";
    expect(list(".").filter((name) => !name.startsWith("."))).toEqual(["taken"]);
    throw new Error("cut short");
  }
  expect(() => createFile(path("new"), failing())).toThrow("cut short");
  expect([createFile(path("taken"), "theirs"), read("taken"), list(".")]).toEqual([false, "mine", ["taken"]]);
});

test("a rename that is refused for a moment, as by a virus scanner, is tried again", async () => {
  const { path, read } = folder();
  const script = `const fs = require("fs"), { renameSync } = fs;
    let refusals = 3;
    fs.renameSync = (...paths) => {
      if (refusals-- > 0) throw Object.assign(new Error("held"), { code: "EPERM" });
      renameSync(...paths);
    };
    require(${JSON.stringify(join(__dirname, "disk.ts"))}).replaceFile(process.argv[1], "whole");`;
  expect(await run([process.execPath, "--require", "tsx/cjs", "-e", script, path("file")])).toMatchObject({
    status: 0,
  });
  expect(read("file")).toBe("whole");
});
