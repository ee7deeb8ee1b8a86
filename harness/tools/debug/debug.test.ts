import { once } from "node:events";
import { SourceMap } from "node:module";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { doubling, folder } from "../../../scripts/testing/workspace.ts";

/** Does what an editor does for a breakpoint on `line` of `file`. Returns `expression`'s value there. */
async function breakAt(workspace, words, { file, line, expression, pauseMs = 0, input = "" }) {
  const running = workspace.start(["debug", ...words, "--port", "0"], { input });
  onTestFinished(() => void running.child.kill());
  await vi.waitFor(() => expect(running.stderr).toMatch(/ws:\/\/127\.0\.0\.1:\S+\n/), 60_000);
  const socket = new WebSocket(/ws:\S+/.exec(running.stderr)![0]);
  const messages = [];
  socket.on("message", (data) => messages.push(JSON.parse(data)));
  await once(socket, "open");
  const next = (matches) => vi.waitUntil(() => messages.find(matches), { timeout: 60_000, interval: 5 });
  let sent = 0;
  async function call(method, params = {}) {
    const id = ++sent;
    socket.send(JSON.stringify({ id, method, params }));
    return (await next((message) => message.id === id)).result;
  }

  await call("Debugger.enable");
  await call("NodeRuntime.notifyWhenWaitingForDisconnect", { enabled: true });
  await call("Runtime.runIfWaitingForDebugger");
  const { location } = (await next(({ method }) => method === "Debugger.paused")).params.callFrames[0];
  const { scriptId } = location;
  const start = { scriptId, lineNumber: 0, columnNumber: 0 };
  const [firstPlace] = (await call("Debugger.getPossibleBreakpoints", { start })).locations;
  // VS Code sets its breakpoints only if the script's first possible one is where Node pauses at the start.
  expect(firstPlace).toMatchObject(location);
  const script = (await next(({ params }) => params?.scriptId === scriptId)).params;
  const map = new SourceMap(JSON.parse(Buffer.from(script.sourceMapURL.split(",")[1], "base64").toString()));
  const isWanted = ({ originalSource, originalLine }) =>
    originalSource === pathToFileURL(workspace.path(file)).href && originalLine === line - 1;
  const lineNumber = [...Array(script.endLine).keys()].find((each) => isWanted(map.findEntry(each, 1000)));
  const { breakpointId } = await call("Debugger.setBreakpoint", { location: { scriptId, lineNumber } });
  await call("Debugger.resume");
  const [{ callFrameId }] = (await next(({ params }) => params?.hitBreakpoints?.includes(breakpointId)))
    .params.callFrames;
  const { result } = await call("Debugger.evaluateOnCallFrame", { callFrameId, expression });
  await setTimeout(pauseMs);
  await call("Debugger.resume");
  await next(({ method }) => method === "NodeRuntime.waitingForDisconnect");
  socket.close();
  return { value: result.value, ...(await running.ended) };
}

const SOLUTION = `import { readFileSync } from "node:fs";
interface Erased {}
const depth = (left: number): number => (left === 0 ? 0 : 1 + depth(left - 1));
const n: number = Number(readFileSync(0, "utf8"));
console.log(2 * n + depth(100_000) - 100_000);
`;

test("a breakpoint in solution.ts stops the first failing case, on the judge's stack and with no limit", async () => {
  const workspace = doubling({
    "problems/p/solution.ts": SOLUTION,
    "fixtures/p/2.in": "4",
    "fixtures/p/2.out": "9",
  });
  const stop = { file: "problems/p/solution.ts", line: 5, expression: "n" };
  const failing = await breakAt(workspace, ["p"], stop);
  expect(failing).toMatchObject({ value: 4, status: 1, stdout: "8\n" });
  expect(failing.stderr).toMatch(/on case 2, the first that fails \(WA\)[^]*expected "9", got "8"/);

  workspace.write({ "problems/p/problem.json": { timeLimitMs: 1, extraTime: false, memoryLimitMb: 64 } });
  expect(await breakAt(workspace, ["fixtures/p/1.in"], { ...stop, pauseMs: 1100 })).toMatchObject({
    value: 21,
    status: 0,
  });
});

test("a function problem stops inside its function", async () => {
  const workspace = doubling({
    "problems/p/solution.ts": "export function solution(n: number): number {\n  return 2 * n;\n}\n",
    "problems/p/problem.json": { function: "solution" },
  });
  const stop = { file: "problems/p/solution.ts", line: 2, expression: "n" };
  expect(await breakAt(workspace, ["p", "1"], stop)).toMatchObject({ value: 21, status: 0 });
});

test("a lone script outside any workspace is debugged on piped input, and nothing is left beside it", async () => {
  const place = folder({
    "풀이.js":
      '/* c */ "use strict"; function f() {}\nconst text = require("fs").readFileSync(0, "utf8");\nundeclared = 1;\n',
  });
  const ended = await breakAt(place, ["풀이.js"], {
    file: "풀이.js",
    line: 3,
    expression: "text",
    input: "hi",
  });
  expect(ended).toMatchObject({
    value: "hi\n",
    status: 1,
    stderr: expect.stringMatching(/RE {2}풀이\.js:3:\d+: ReferenceError/),
  });
  expect(place.list(".")).toEqual(["풀이.js"]);
});

test("what cannot be debugged is refused with its cause", async () => {
  const other = createServer().listen(0, "127.0.0.1");
  await once(other, "listening");
  onTestFinished(() => void other.close());
  const workspace = doubling({ "problems/p/brute.py": "" });
  for (const [words, cause] of [
    ["p 11", "Did you mean 1?"],
    ["problems/p/brute.py", "TypeScript and JavaScript only"],
    [`p 1 --port ${other.address().port}`, "is in use"],
  ])
    expect(await workspace.run(["debug", ...words.split(" ")])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
});
