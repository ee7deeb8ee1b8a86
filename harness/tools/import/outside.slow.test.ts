import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { usingCatalog } from "../../../scripts/testing/catalog.ts";
import { folder } from "../../../scripts/testing/workspace.ts";

const everything = ({ root }) => new Set(readdirSync(root, { recursive: true }));

test("every verb takes a solution where it lies, and writes only under TSJUDGE_HOME", async () => {
  const { home } = usingCatalog();
  const file = "백준/1000. 두 배/두 배.js";
  const source = `const path = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
    const n = Number(require("fs").readFileSync(path, "utf8"));
    const twice = (k) => (k === 0 ? 0 : 2 + twice(k - 1));
    console.log(n > 21 ? 0 : twice(n));`;
  const repository = folder({ [file]: source });
  const before = everything(repository);
  expect(await repository.judge(file)).toMatchObject({ id: "1000", verdict: "AC" });
  expect((await repository.run(["try", file], { input: "4" })).stdout).toBe("8\n");
  expect((await repository.run(["explain", file])).status).toBe(0);

  const bundled = await repository.run(["bundle", file]);
  expect(bundled.stderr).toContain("Problem 1000, on BOJ, by its path.");
  expect(bundled).toMatchObject({ status: 1, stdout: expect.stringContaining(`judge "${file}" --case`) });
  expect((await repository.run(["add", file], { input: "5" })).stdout).toContain("my-1.in");
  expect((await repository.run(["cases", file, "N=1..99"])).status).toBe(0);
  expect(home.list("workspaces/boj/dist")).toEqual(["1000.html", "1000.js"]);
  expect(home.read("workspaces/boj/fixtures/1000/my-1.out")).toBe("10\n");
  expect(home.list("workspaces/boj/problems/1000")).toEqual(["cases.ts"]);
  expect(everything(repository)).toEqual(before);
});
