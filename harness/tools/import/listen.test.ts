import { request } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { doubling } from "../../../scripts/testing/workspace.ts";

const PROBLEM = {
  name: "A+B",
  url: "https://www.acmicpc.net/problem/1000",
  timeLimit: 1000,
  memoryLimit: 128,
  tests: [{ input: "1 2\n", output: "3\n" }],
  batch: { id: "b", size: 1 },
};

async function listening() {
  const workspace = doubling();
  const listener = workspace.start(["listen", "--port", "0"]);
  onTestFinished(async () => {
    listener.child.kill();
    await listener.ended;
  });
  const says = (pattern) => vi.waitFor(() => expect(listener.stdout).toMatch(pattern), 20_000);
  await says(/Listening/);
  const port = /localhost:(\d+)/.exec(listener.stdout)![1];
  const post = (body, headers = {}) =>
    new Promise((resolve, reject) => {
      const options = {
        host: "127.0.0.1",
        port,
        method: "POST",
        agent: false,
        headers: { "Content-Type": "application/json", Origin: "chrome-extension://abc", ...headers },
      };
      request(options, (response) => resolve(response.resume().statusCode))
        .on("error", reject)
        .end(typeof body === "string" ? body : JSON.stringify(body));
    });
  return { workspace, listener, port, post, says };
}

test("a problem arrives with its samples and limits, and a second click loses nothing", async () => {
  const { workspace, post, says } = await listening();
  expect(await post(PROBLEM)).toBe(200);
  await says(/tsjudge watch 1000/);
  expect(JSON.parse(workspace.read("problems/1000/problem.json"))).toMatchObject({
    title: "A+B",
    judge: "boj",
    timeLimitMs: 1000,
    memoryLimitMb: 128,
  });
  workspace.write({ "problems/1000/solution.ts": "console.log(3);" });
  await post(PROBLEM);
  await says(/kept .*0 new samples/);
  expect((await workspace.judge("1000")).cases).toMatchObject([{ name: "sample-1", verdict: "AC" }]);
});

test("a contest arrives whole, with an interactive problem and hostile names", async () => {
  const { workspace, listener, post, says } = await listening();
  const batch = { id: "c", size: 4 };
  await post({ ...PROBLEM, batch, url: "https://codeforces.com/contest/7/problem/A" });
  await post({ ...PROBLEM, batch, url: "https://codeforces.com/contest/7/problem/B", interactive: true });
  for (const page of [1, 2])
    await post({ ...PROBLEM, batch, url: `https://example.com/${page}`, name: "../../\x1b[31mx" });
  await says(/is interactive[^]*\[4\/4\]/);
  expect(workspace.list("problems")).toEqual(["31mx", "31mx-2", "7A", "7B", "lib", "p"]);
  expect(listener.stdout).not.toContain("\x1b");
});

test("bad requests are refused and it keeps listening", async () => {
  const { workspace, port, post } = await listening();
  expect(await post(PROBLEM, { Origin: "https://example.com" })).toBe(403);
  expect(await post(PROBLEM, { Origin: "null" })).toBe(403);
  expect(await post(PROBLEM, { Host: "example.com" })).toBe(403);
  expect(await post(PROBLEM, { "Content-Type": "text/plain" })).toBe(415);
  for (const body of ["{", "null", { ...PROBLEM, tests: [1] }, { ...PROBLEM, timeLimit: -1 }])
    expect(await post(body)).toBe(400);
  expect(await post("", { "Content-Length": 2 ** 30 })).toBe(413);
  expect(await post(" ".repeat(65 << 20), { "Transfer-Encoding": "chunked", Connection: "keep-alive" })).toBe(
    413,
  );
  expect(workspace.list("problems")).toEqual(["p"]);
  expect(await post(PROBLEM, { Origin: "moz-extension://abc" })).toBe(200);
  expect(await workspace.run(["listen", "--port", port])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Port ${port} is in use`),
  });
});
