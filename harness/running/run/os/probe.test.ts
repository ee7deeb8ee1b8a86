import { expect, test } from "vitest";
import { run } from "../../../../scripts/testing/command.ts";
import { doubling, folder } from "../../../../scripts/testing/workspace.ts";
import { builtScript } from "../../../base/files/paths.ts";

const ERASED = { verdict: "WA", message: expect.stringContaining("erases") };
const KEPT = { verdict: "AC" };

test.each([
  ['fs.writeFileSync("/dev/stdout", "4"); console.log(2);', ERASED],
  ['fs.appendFileSync("/dev/stdout", "4"); console.log(2);', ERASED],
  ['process.stdout.write("4"); fs.appendFileSync("/dev/stdout", "2");', KEPT],
  ['fs.openSync("/dev/stdout", "w"); process.stdout.write("4"); console.log(2);', KEPT],
])("%s is judged as where the output goes to a file", async (code, ruling) => {
  const { cases } = await doubling({ "problems/p/solution.js": `const fs = require("fs"); ${code}` }).judge();
  expect(cases).toMatchObject([ruling]);
});

// A child's streams are sockets here, so /dev/stdout cannot be opened, as on Windows.
test.each([
  'fs.writeFileSync("/dev/stdout", process.platform)',
  'fs.appendFileSync("/dev/stdout", process.platform)',
  'fs.createWriteStream("/dev/stdout").end(process.platform)',
  'fs.writeSync(fs.openSync("/dev/stdout", "w"), process.platform)',
])("on Windows, %s prints as on the judge", async (code) => {
  const { path } = folder({
    "windows.cjs": 'Object.defineProperty(process, "platform", { value: "win32" });',
  });
  const preloads = ["--require", path("windows.cjs"), "--require", builtScript("probe.cjs")];
  expect(await run([process.execPath, ...preloads, "-e", code])).toMatchObject({
    status: 0,
    stdout: "linux",
  });
});
