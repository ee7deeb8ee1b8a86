// Live standard input and output, for a program that talks to a partner while it runs.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import type { Readable, Writable } from "node:stream";
import type { Launched } from "./launch.ts";
import type { Activity, Pipes } from "./os/index.ts";

/** A running program, as its partner sees it. */
export interface Peer {
  stdin: Writable;
  /** Paused until the partner resumes it. */
  stdout: Readable;
  exited: Promise<unknown>;
  /** It has exited, and all that it printed has been read. */
  drained: Promise<unknown>;
  stop(): void;
}

export interface Wire {
  connect(peer: Peer): void;
  onActivity(activity: Activity): "excused" | undefined;
}

/** A grandchild that has escaped could hold the pipe open for ever. */
const LONGEST_DRAIN_MS = 1000;
/** A write for each line would hold up a quick dialogue. */
const COPY_GAP_MS = 10;

/** What the program prints is also written to `copy`. Resolves once the pipes are closed. */
export function connect(wire: Wire, program: Launched, pipes: Pipes, copy: number): Promise<unknown> {
  const { stdin, stdout } = pipes.open(program.child);
  // Either side may leave without reading, and a full disk is noticed elsewhere.
  for (const stream of [stdin, stdout]) stream.on("error", () => undefined);
  const uncopied: Buffer[] = [];
  let copying: NodeJS.Timeout | undefined;
  function copyNow(): void {
    clearTimeout(copying);
    copying = undefined;
    try {
      writeFileSync(copy, Buffer.concat(uncopied.splice(0)));
    } catch {
      program.kill();
    }
  }
  const closed = once(stdout, "close").catch(() => undefined);
  const exited = program.ended.catch(() => undefined);
  const drained = exited.then(async () => {
    stdin.destroy();
    const timer = setTimeout(() => stdout.destroy(), LONGEST_DRAIN_MS);
    await closed;
    clearTimeout(timer);
    copyNow();
  });
  stdout.pause();
  wire.connect({ stdin, stdout, exited, drained, stop: () => program.kill() });
  stdout.on("data", (chunk: Buffer) => {
    uncopied.push(chunk);
    copying ??= setTimeout(copyNow, COPY_GAP_MS);
  });
  return drained;
}
