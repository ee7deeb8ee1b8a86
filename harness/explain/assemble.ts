// From the tracer's events and the program's output to calls and steps.
import type { Place } from "../core/account.ts";
import type { Instrumented } from "./instrument.ts";
import type { CallRecord, Site, StepRecord, Trace } from "./trace.ts";
import type { TraceEvent } from "./tracer.preload.ts";

export interface Recording {
  events: TraceEvent[];
  output: Buffer;
  helpers: number[];
  siteOf: (place: Place) => Site | undefined;
}

export function assemble(
  { functions, toSource }: Instrumented,
  { events, output, helpers, siteOf }: Recording,
): Pick<Trace, "calls" | "steps" | "cut"> {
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
    if (last.kind === "helper" && last.call === current) last.printed = (last.printed ?? "") + printed;
    else steps.push({ kind: "print", call: current, printed });
  }

  for (const event of events) {
    if (event.type === "recursive") continue;
    addPrinted(event.at);
    if (event.type === "cut") cut = true;
    else if (event.type === "call") {
      const { name, parameters } = functions[event.id];
      const { args, parent } = event;
      const helper = helpers.includes(event.id) || undefined;
      const site = event.sites
        .map(([line, column]) => toSource(line, column))
        .map((place) => place && siteOf(place))
        .find(Boolean);
      current =
        calls.push({
          name,
          parameters,
          args,
          parent,
          helper,
          site,
          depth: parent === undefined ? 0 : calls[parent].depth + 1,
        }) - 1;
      steps.push({ kind: helper ? "helper" : "call", call: current });
    } else {
      const call = calls[event.call];
      call.result = event.result;
      call.ending = event.threw ? "threw" : "returned";
      if (!call.helper) steps.push({ kind: "return", call: event.call });
      current = call.parent;
    }
  }
  // What was printed past a cut belongs to no recorded call.
  if (!cut) addPrinted(output.length);
  steps.push({ kind: "end", printed: takePrinted(output.length) || undefined });
  return { calls, steps, cut };
}
