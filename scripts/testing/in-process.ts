// Runs a command line inside the test's own process, with made-up streams. One runs at a time.
import { PassThrough } from "node:stream";
import { vi } from "vitest";
import { ROOT } from "../runtimes.ts";

/** `replies` makes the streams a terminal: each [cue, keys] is typed once the screen has shown its cue. A list of keys comes in pieces. */
export async function runInProcess(words, { cwd, input = "", env = {}, replies }) {
  const { runCommand } = await import("../../harness/front/cli/program.ts");
  const isTTY = replies !== undefined;
  const printed = { stdout: "", stderr: "", all: "" };
  const stdin = Object.assign(new PassThrough(), { isTTY, setRawMode: () => stdin });
  const unanswered = [...(replies ?? [])];
  let answeredUpTo = 0;
  if (!isTTY) stdin.end(input);

  function outputStream(name) {
    const write = (data) => {
      printed[name] += String(data);
      printed.all += String(data);
      if (unanswered.length > 0 && printed.all.includes(unanswered[0][0], answeredUpTo)) {
        const [, keys] = unanswered.shift();
        answeredUpTo = printed.all.length;
        for (const piece of [keys].flat()) setImmediate(() => stdin.write(piece));
      }
      return true;
    };
    return Object.assign(new PassThrough(), { isTTY, columns: 120, write });
  }

  const streams = { stdin, stdout: outputStream("stdout"), stderr: outputStream("stderr") };
  const spies = Object.entries(streams).map(([name, stream]) =>
    vi.spyOn(process, name, "get").mockReturnValue(stream),
  );
  for (const name of Object.keys(process.env).filter((each) =>
    /^(npm_|INIT_CWD|LC_|TSJUDGE_LANG)/i.test(each),
  ))
    vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries({ LANG: "C.UTF-8", TERM: "dumb", ...env }))
    vi.stubEnv(name, value);
  process.chdir(cwd);
  try {
    const status = await runCommand(words);
    return { status, ...printed, json: () => JSON.parse(printed.stdout) };
  } finally {
    process.chdir(ROOT);
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
  }
}
