// Runs one process to its end and records what it did.
//
// The child gets real files for its three streams, because "/dev/stdin" cannot be opened on a socket and Node
// loses output to a pipe at process.exit(). While it runs, the watchdog samples it and kills its whole process
// group at a limit. When it ends by itself the figures come from its report: the probe's for Node, the meter's
// or the wrapper's for anything else. Verdicts are drawn elsewhere, from the record.
import { closeSync, fstatSync, openSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { UserError } from "../../base/core/fault.ts";
import type { RunRecord } from "../../base/core/verdict.ts";
import { fileSource, textOf } from "../../base/files/byte-source.ts";
import { withFile } from "../../base/files/disk.ts";
import { launch, type Command, type Report } from "./launch.ts";
import { os } from "./os/index.ts";
import { startWatchdog } from "./watchdog.ts";
import { connect, type Wire } from "./wire.ts";

/** Given what the program prints, a moment after it does. */
export type Echo = Partial<Record<"stdout" | "stderr", (chunk: Buffer) => void>>;

export interface Supervision extends Command {
  inputPath?: string;
  /** In place of the input file. */
  wire?: Wire;
  echo?: Echo;
  signal?: AbortSignal;
}

export interface Ending extends Pick<Report, "crash" | "chatty" | "erasedOutput"> {
  record: RunRecord;
  stdoutPath: string;
  stderrPath: string;
  stderrTail: string;
}

const FIRST_SAMPLE_IF_REPORTED_MS = 80;
const STDERR_TAIL_BYTES = 16_384;
const OUT_OF_MEMORY =
  /^(FATAL ERROR: .*(out of memory|Allocation failed)|RangeError: Array buffer allocation failed|MemoryError|Exception in thread .* java\.lang\.OutOfMemoryError|terminate called .*std::bad_alloc)/m;

/**
 * The file's size, after echoing what it holds past `known`. It is read by a descriptor of its own, because on
 * Windows a read moves the position that the program writes at.
 */
function sizeOf(descriptor: number, path: string, known: number, echo: Echo["stdout"]): number {
  const { size } = fstatSync(descriptor);
  if (echo && size > known) echo(withFile(path, (source) => source.read(Buffer.alloc(size - known), known)));
  return size;
}

export async function supervise(request: Supervision): Promise<Ending> {
  const { folder, limits, reporter, wire, echo, signal } = request;
  if (!reporter) await os.warmUp?.();
  signal?.throwIfAborted();
  const [stdoutPath, stderrPath] = [join(folder, ".stdout"), join(folder, ".stderr")];
  const input = openSync(request.inputPath ?? devNull, "r");
  const output = openSync(stdoutPath, os.outputFlags);
  const errors = openSync(stderrPath, os.outputFlags);
  const record: RunRecord = {
    exitCode: 0,
    killed: false,
    cpuMs: 0,
    wallMs: 0,
    idleMs: 0,
    memoryKb: 0,
    memorySampled: true,
    outputBytes: 0,
    stderrBytes: 0,
    outOfMemory: false,
  };
  const startedAt = process.uptime() * 1000;
  function measure(): void {
    record.wallMs = process.uptime() * 1000 - startedAt;
    record.outputBytes = sizeOf(output, stdoutPath, record.outputBytes, echo?.stdout);
    record.stderrBytes = sizeOf(errors, stderrPath, record.stderrBytes, echo?.stderr);
  }

  try {
    const pipes = wire && os.pipes(folder);
    const program = launch({ ...request, throughPipe: request.throughPipe && !wire }, [
      ...(pipes?.stdio ?? [input, output]),
      errors,
    ]);
    const drained = wire && connect(wire, program, pipes!, output);
    const stopWatchdog = startWatchdog(program, record, {
      limits,
      firstSampleMs: reporter ? FIRST_SAMPLE_IF_REPORTED_MS : 1,
      measure,
      onActivity: wire?.onActivity.bind(wire),
    });
    const cancel = (): void => program.kill();
    signal?.addEventListener("abort", cancel);
    const { exitCode, report } = await program.ended.finally(() => {
      stopWatchdog();
      signal?.removeEventListener("abort", cancel);
      return drained;
    });
    signal?.throwIfAborted();

    measure();
    const stderrTail = textOf(fileSource(errors), Math.max(0, record.stderrBytes - STDERR_TAIL_BYTES));
    // With no figure at all, the wall clock is the honest upper bound for a single thread.
    const finalCpuMs = report.waitedCpuMs ?? report.usage?.cpuMs ?? (record.memoryKb > 0 ? 0 : record.wallMs);
    record.exitCode = exitCode;
    record.cpuMs = Math.max(record.cpuMs, finalCpuMs, report.usage?.cpuMs ?? 0);
    record.memoryKb = Math.max(record.memoryKb, report.usage?.memoryKb ?? 0);
    record.memorySampled = !report.usage;
    record.outOfMemory = exitCode !== 0 && OUT_OF_MEMORY.test(stderrTail);
    const inherited = record.killed ? undefined : os.inheritedLimit?.(record, limits);
    if (inherited)
      throw new UserError(
        `A program failed under this shell's \`${inherited}\`, which is tighter than the judge's limit. Use a shell without it.`,
      );
    const { crash, chatty, erasedOutput } = report;
    return { record, stdoutPath, stderrPath, stderrTail, crash, chatty, erasedOutput };
  } finally {
    for (const descriptor of [input, output, errors]) closeSync(descriptor);
  }
}
