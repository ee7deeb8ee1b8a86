// From the tracer's events and the program's output to calls and steps.
import type { Place } from "../../base/core/account.ts";
import { clipped } from "../../base/core/text.ts";
import type { Instrumented, TracedFunction } from "./instrument.ts";
import {
  BRIEF,
  type CallRecord,
  type GridRecord,
  type Site,
  type Snapshot,
  type StepRecord,
  type Trace,
} from "./trace.ts";
import type { CallEvent, ReturnEvent, TraceEvent } from "./tracer/events.ts";

export interface Recording {
  events: TraceEvent[];
  output: Buffer;
  helpers: number[];
  siteOf: (place: Place | undefined) => Site | undefined;
}

const LONGEST_SHARED = 24;

/** A large object that calls hand down, such as a board or a memo, would make them look alike, so it goes by its name. */
export function labelOf(
  { name, parameters }: TracedFunction,
  args: string[],
  isShared: (parameter: number) => boolean,
): string {
  const brief = args.map((text, index) =>
    text.length > LONGEST_SHARED && isShared(index) ? parameters[index] : clipped(text, BRIEF),
  );
  return `${name}(${brief.join(", ")})`;
}

function gridsOf(
  { parameters, outerGrids, cursor }: TracedFunction,
  args: Snapshot[],
  grids: (number | null)[],
): GridRecord[] | undefined {
  const cell = cursor?.map((index) => Number(args[index]?.text)) as GridRecord["cursor"];
  const found = [...parameters, ...outerGrids].flatMap((name, index) => {
    const snapshot = grids[index] ?? undefined;
    return snapshot === undefined ? [] : { name, snapshot, cursor: cell };
  });
  return found.length > 0 ? found : undefined;
}

/** A grid that is neither an argument nor plainly indexed earns its place by changing. */
function dropIdleGrids(steps: StepRecord[], functions: TracedFunction[]): void {
  const wanted = new Set(functions.flatMap(({ parameters, indexed }) => [...parameters, ...indexed]));
  const firsts = new Map<string, number>();
  for (const { name, snapshot } of steps.flatMap(({ grids = [] }) => grids)) {
    if (!firsts.has(name)) firsts.set(name, snapshot);
    if (firsts.get(name) !== snapshot) wanted.add(name);
  }
  for (const step of steps) {
    const grids = step.grids?.filter(({ name }) => wanted.has(name));
    step.grids = grids?.length ? grids : undefined;
  }
}

export function assemble(
  { functions, places, toSource }: Instrumented,
  { events, output, helpers, siteOf }: Recording,
): Pick<Trace, "calls" | "steps" | "snapshots" | "rows" | "cut"> {
  const snapshots = events.flatMap((event) => (event.type === "snapshot" ? [event.snapshot] : []));
  const rows = events.flatMap((event) => (event.type === "row" ? [event.cells] : []));
  const callEvents = events.filter((event) => event.type === "call");
  const shared = new Set(
    callEvents.flatMap(({ id, inherited }) => inherited.map((index) => `${id} ${index}`)),
  );
  const calls: CallRecord[] = [];
  const callSites: (Site[] | undefined)[] = [];
  const steps: StepRecord[] = [{ kind: "start" }];
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const printers = new Set<Place>();
  let printedUpTo = 0;
  let current: number | undefined;
  let cut = false;

  function sitesOf(found: (Place | undefined)[]): Site[] | undefined {
    const sites = found.flatMap((place) => siteOf(place) ?? []);
    return sites.length > 0 ? sites : undefined;
  }

  function takePrinted(at: number): string {
    const text = decoder.decode(output.subarray(printedUpTo, at), { stream: true });
    printedUpTo = at;
    return text;
  }

  function addPrinted(at: number): void {
    const [printed, sites] = [takePrinted(at), sitesOf([...printers])];
    const last = steps.at(-1)!;
    printers.clear();
    if (printed === "") return;
    if (last.kind === "helper" && last.call === current) last.printed = (last.printed ?? "") + printed;
    else steps.push({ kind: "print", call: current, printed, sites });
  }

  function addCall({ id, args, parent, grids, callers, reused }: CallEvent): void {
    const { name, parameters } = functions[id];
    const values = args.map((arg) => snapshots[arg]);
    const isShared = (index: number): boolean => shared.has(`${id} ${index}`);
    const label = labelOf(
      functions[id],
      values.map(({ text }) => text),
      isShared,
    );
    const helper = helpers.includes(id) || undefined;
    const depth = parent === undefined ? 0 : calls[parent].depth + 1;
    const sites = sitesOf(callers.map(([line, column]) => toSource(line, column)))?.slice(0, 1);
    const handedDown = [...args.keys()].filter(isShared);
    const call = { name, parameters, label, args, parent, helper, depth, reused };
    current = calls.push(handedDown.length > 0 ? { ...call, shared: handedDown } : call) - 1;
    callSites.push(sites);
    steps.push({
      kind: helper ? "helper" : "call",
      call: current,
      sites,
      grids: gridsOf(functions[id], values, grids),
    });
  }

  function addReturn({ call: index, result, threw, grids, place }: ReturnEvent): void {
    const call = Object.assign(calls[index], { result, ending: threw ? "threw" : "returned" });
    current = call.parent;
    if (call.helper) return;
    const values = call.args.map((arg) => snapshots[arg]);
    steps.push({
      kind: "return",
      call: index,
      sites: sitesOf([places[place ?? -1]]) ?? callSites[index],
      grids: gridsOf(functions[callEvents[index].id], values, grids),
    });
  }

  for (const event of events) {
    if ("at" in event) addPrinted(event.at);
    if (event.type === "call") addCall(event);
    else if (event.type === "return") addReturn(event);
    else if (event.type === "printed") printers.add(places[event.place]);
    else if (event.type === "cut") cut = true;
  }
  // What was printed past a cut belongs to no recorded call.
  if (!cut) addPrinted(output.length);
  const last = events.find((event) => event.type === "end");
  const grids =
    last && gridsOf({ ...functions[callEvents[last.call].id], cursor: undefined }, [], last.grids);
  steps.push({ kind: "end", printed: takePrinted(output.length) || undefined, grids });
  dropIdleGrids(steps, [...new Set(callEvents.map(({ id }) => functions[id]))]);
  return { calls, steps, snapshots, rows, cut };
}
