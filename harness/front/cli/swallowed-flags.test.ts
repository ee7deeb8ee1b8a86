import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, tsjudge } from "../../../scripts/testing/command.ts";
import { doubling } from "../../../scripts/testing/workspace.ts";

const SCRIPT = {
  npm_package_json: join(ROOT, "package.json"),
  npm_lifecycle_script: "node scripts/tsjudge.cjs x",
  PSModulePath: "",
};

// Each row is what npm 10.8 or 11 hands a script for a command without its --.
test.skipIf(process.platform === "win32").each([
  ["stress 1992 5", { seed: "true" }, "stress … -- --seed <n>"],
  ["stress 1992 5 20", { seed: "true", runs: "true" }, "stress … -- --seed <n> --runs <n>"],
  ["stress 1992 20 --seed 5", { runs: "true" }, "stress … -- --runs <n>"],
  ["judge 1992", { json: "true", case: "x" }, "judge … -- --case <name> --json"],
  ["judge 1992", { node_options: "old/node" }, "judge … -- --node <path>"],
  ["verify 1992", { update_notifier: "true" }, "verify … -- --update"],
  ["new x", { extra_time: "" }, "new … -- --no-extra-time"],
])("npm run %s with the settings %j is refused", async (line, settings, corrected) => {
  const env = Object.fromEntries(
    Object.entries(settings).map(([name, value]) => [`npm_config_${name}`, value]),
  );
  const { status, stderr } = await tsjudge(line.split(" "), { env: { ...SCRIPT, ...env } });
  expect([status, stderr.split("\n").at(-2)]).toEqual([2, `  npm run ${corrected}`]);
});

test("npm's real settings are not taken for flags", async () => {
  const env = {
    ...SCRIPT,
    npm_config_node_options: "--no-warnings",
    npm_config_json: "",
    npm_config_update_notifier: "true",
  };
  expect((await tsjudge(["judge", "nothing"], { env })).stderr).toContain('no problem "nothing"');
});

test("PowerShell is given a -- that it cannot drop", async () => {
  const env = { ...SCRIPT, PSModulePath: "C:\\Modules", npm_config_json: "true" };
  expect((await tsjudge(["judge", "1992"], { env })).stderr).toContain('npm run judge … "--" --json');
});

test("the -- that pnpm passes on is harmless", async () => {
  expect(await doubling().judge("p", "--")).toMatchObject({ status: 0, verdict: "AC" });
});
