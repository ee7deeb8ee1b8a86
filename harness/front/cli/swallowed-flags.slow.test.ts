import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, run } from "../../../scripts/testing/command.ts";

test.skipIf(!process.env.npm_execpath)(
  "under the real npm, flags are noticed and paths start from the user's folder",
  async () => {
    const npmRun = (line, cwd = ROOT) =>
      run([process.execPath, process.env.npm_execpath, "run", "--silent", ...line.split(" ")], { cwd });
    expect((await npmRun("verify nothing --update")).stderr).toMatch(/--"? --update|EUNKNOWNCONFIG/);
    const { stdout } = await npmRun(
      "judge . -- --solution brute.ts --case sample-1",
      join(ROOT, "problems", "1074"),
    );
    expect(stdout).toMatch(/brute\.ts[^]*1 of 1 case passed/);
  },
);
