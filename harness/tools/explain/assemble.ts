// From the tracer's events and the program's output to calls and steps.
import { clipped } from "../../base/core/text.ts";
import type { TracedFunction } from "./instrument.ts";
import { BRIEF, type CallRecord, type GridRecord, type Site, type StepRecord, type Trace } from "./trace.ts";
import type { CallEvent, ReturnEvent, TraceEvent } from "./tracer/events.ts";
import type { GridEvent } from "./tracer/grids.ts";

export interface Recording {
  events: TraceEvent[];
  output: Buffer;
  helpers: number[];
  /** Of each of the instrumented places. */
  sites: (Site | undefined)[];
}

/** A longer object that calls hand down, such as a board or a memo, would make them look alike, so it goes by its name. */
const LONGEST_SHARED = 24;

export function assemble(
  functions: TracedFunction[],
  { events, output, helpers, sites }: Recording,
): Pick<Trace, "calls" | "steps" | "snapshots" | "grids" | "cut"> {
  const snapshots = events.flatMap((event) => (event.type === "snapshot" ? [event.snapshot] : []));
  const handedDown = new Set(
    events.flatMap((event) =>
      event.type === "call" ? event.inherited.map((index) => `${event.id} ${index}`) : [],
    ),
  );
  const grids = new Map<string, GridRecord>();
  const calls: CallRecord[] = [];
  const steps: StepRecord[] = [{ kind: "start" }];
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let printedUpTo = 0;
  let current: number | undefined;
  let cut = false;

  function takePrinted(at: number): string {
    const text = decoder.decode(output.subarray(printedUpTo, at), { stream: true });
    printedUpTo = at;
    return text;
  }

  function addPrinted(at: number): void {
    const printed = takePrinted(at);
    const last = steps.at(-1)!;
    if (printed === "") return;
    if (current !== undefined) calls[current].hasEffect = true;
    if (last.kind === "helper" && last.call === current) last.printed = (last.printed ?? "") + printed;
    else steps.push({ kind: "print", call: current, printed });
  }

  function addCall({ id, args, parent, place }: CallEvent): void {
    const { name, parameters } = functions[id];
    const shared = [...args.keys()].filter((index) => handedDown.has(`${id} ${index}`));
    const brief = args
      .map((arg) => snapshots[arg].text)
      .map((text, index) =>
        text.length > LONGEST_SHARED && shared.includes(index) ? parameters[index] : clipped(text, BRIEF),
      );
    const label = `${name}(${brief.join(", ")})`;
    const helper = helpers.includes(id) || undefined;
    const depth = parent === undefined ? 0 : calls[parent].depth + 1;
    const firstStep = steps.length;
    current = calls.push({ name, parameters, label, args, shared, parent, helper, depth, firstStep }) - 1;
    steps.push({ kind: helper ? "helper" : "call", call: current, site: sites[place ?? -1] });
  }

  function addReturn({ call, facts, place }: ReturnEvent): void {
    const { parent, helper, hasEffect } = Object.assign(calls[call], facts);
    current = parent;
    if (hasEffect && parent !== undefined) calls[parent].hasEffect = true;
    if (!helper) steps.push({ kind: "return", call, site: sites[place ?? -1] });
    calls[call].lastStep = steps.length - 1;
  }

  function addCells({ name, cells }: GridEvent): void {
    const step = grids.has(name) ? steps.length : 0;
    const grid = grids.get(name) ?? { name, changes: [] };
    for (const cell of cells ?? []) grid.changes.push([step, ...cell]);
    grids.set(name, cells ? grid : { name, changes: [], isLarge: true });
  }

  for (const event of events) {
    if ("at" in event) addPrinted(event.at);
    if (event.type === "call") addCall(event);
    else if (event.type === "return") addReturn(event);
    else if (event.type === "grid") addCells(event);
    else if (event.type === "cut") cut = true;
  }
  // What was printed past a cut belongs to no recorded call.
  if (!cut) addPrinted(output.length);
  steps.push({ kind: "end", printed: takePrinted(output.length) || undefined });
  return { calls, steps, snapshots, grids: [...grids.values()], cut };
}
