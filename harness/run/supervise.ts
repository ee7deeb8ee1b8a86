// Runs one process to its end and records what it did.
//
// The child gets real files for its three streams, because "/dev/stdin" cannot be opened on a socket and a
// pipe loses output at process.exit(). While it runs, a timer samples its CPU time, memory and output size
// and kills its whole process group at a limit. When it ends by itself the figures come from its report:
// the probe's for Node, the wrapper's for anything else. Verdicts are drawn elsewhere, from the record.
import { closeSync, fstatSync, openSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import type { Limits } from "../core/limits.ts";
import { failureOf, type RunRecord } from "../core/run-record.ts";
import { fileSource, textOf } from "../files/byte-source.ts";
import { launch, type Launched } from "./launch.ts";
import { os } from "./os/index.ts";
import type { Crash } from "./report.ts";

export interface Supervision {
  argv: string[];
  env: NodeJS.ProcessEnv;
  /** A scratch folder that this run has to itself. */
  folder: string;
  limits: Limits;
  inputPath?: string;
  /** The probe will report the figures, so early samples would be wasted. */
  reportsItself?: boolean;
  signal?: AbortSignal;
}

export interface Ending {
  record: RunRecord;
  stdoutPath: string;
  stderrPath: string;
  stderrTail: string;
  crash?: Crash;
  chatty?: boolean;
}

const LONGEST_SAMPLE_GAP_MS = 20;
const FIRST_NODE_SAMPLE_MS = 80;
const STDERR_TAIL_BYTES = 16_384;
const OUT_OF_MEMORY =
  /^(FATAL ERROR: .*(out of memory|Allocation failed)|RangeError: Array buffer allocation failed|MemoryError|Exception in thread .* java\.lang\.OutOfMemoryError|terminate called .*std::bad_alloc)/m;

function nowMs(): number {
  return process.uptime() * 1000;
}

/** Keeps `record` current and kills the program at a limit. Returns the function that stops it. */
function enforceLimits(
  program: Launched,
  record: RunRecord,
  request: Supervision,
  measure: () => void,
): () => void {
  let sampling = false;
  let watching = true;
  function enforce(): void {
    if (!watching) return;
    measure();
    if (!failureOf(record, request.limits)) return;
    record.killed = true;
    program.kill();
  }
  async function takeSample(): Promise<void> {
    sampling = true;
    const usage = await program.sample();
    sampling = false;
    if (!usage || !watching) return;
    record.cpuMs = Math.max(record.cpuMs, usage.cpuMs);
    record.memoryKb = Math.max(record.memoryKb, usage.memoryKb);
  }
  function tick(): void {
    // A slow sample must not hold up the wall and output limits.
    if (sampling) enforce();
    else void takeSample().then(enforce);
    timer = setTimeout(tick, Math.max(os.sampleGapMs, Math.min(LONGEST_SAMPLE_GAP_MS, record.wallMs / 8)));
  }
  let timer = setTimeout(tick, request.reportsItself ? FIRST_NODE_SAMPLE_MS : 1);
  return () => {
    watching = false;
    clearTimeout(timer);
  };
}

export async function supervise(request: Supervision): Promise<Ending> {
  const { folder, signal } = request;
  if (!request.reportsItself) await os.warmUp?.();
  signal?.throwIfAborted();
  const [stdoutPath, stderrPath] = [join(folder, ".stdout"), join(folder, ".stderr")];
  const input = openSync(request.inputPath ?? devNull, "r");
  const output = openSync(stdoutPath, "w");
  const errors = openSync(stderrPath, "w+");
  const record: RunRecord = {
    exitCode: 0,
    killed: false,
    cpuMs: 0,
    wallMs: 0,
    memoryKb: 0,
    memorySampled: true,
    outputBytes: 0,
    stderrBytes: 0,
    outOfMemory: false,
  };
  const startedAt = nowMs();
  function measure(): void {
    record.wallMs = nowMs() - startedAt;
    record.outputBytes = fstatSync(output).size;
    record.stderrBytes = fstatSync(errors).size;
  }

  try {
    const program = launch(request, [input, output, errors]);
    const stopSupervising = enforceLimits(program, record, request, measure);
    const cancel = (): void => program.kill();
    signal?.addEventListener("abort", cancel);
    const { exitCode, report } = await program.ended.finally(() => {
      stopSupervising();
      signal?.removeEventListener("abort", cancel);
    });
    signal?.throwIfAborted();

    measure();
    const stderrTail = textOf(fileSource(errors), Math.max(0, record.stderrBytes - STDERR_TAIL_BYTES));
    // With no figure at all, the wall clock is the honest upper bound for a single thread.
    const finalCpuMs = report.waitedCpuMs ?? report.usage?.cpuMs ?? (record.cpuMs > 0 ? 0 : record.wallMs);
    record.exitCode = exitCode;
    record.cpuMs = Math.max(record.cpuMs, finalCpuMs, report.usage?.cpuMs ?? 0);
    record.memoryKb = Math.max(record.memoryKb, report.usage?.memoryKb ?? 0);
    record.memorySampled = !report.usage;
    record.outOfMemory = exitCode !== 0 && OUT_OF_MEMORY.test(stderrTail);
    return { record, stdoutPath, stderrPath, stderrTail, crash: report.crash, chatty: report.chatty };
  } finally {
    for (const descriptor of [input, output, errors]) closeSync(descriptor);
  }
}
