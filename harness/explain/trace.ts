// A recorded run, in a form that can be stored as JSON and replayed in the terminal or the page.
import type { Step, TracedCall } from "../api/index.ts";

export const MOST_CALLS = 10_000;
export const MOST_HELPER_CALLS = 100_000;

export type Value = TracedCall["args"][number];

/** A value for pictures, and how it reads. A number or boolean reads as itself. */
export type Snapshot = number | boolean | [value: Value, text: string];

export interface Site {
  /** An index into `sources`. */
  source: number;
  line: number;
}

export interface CallRecord {
  name: string;
  parameters: string[];
  args: Snapshot[];
  result?: Snapshot;
  ending?: "returned" | "threw";
  helper?: boolean;
  /** An index into `calls`. */
  parent?: number;
  depth: number;
  site?: Site;
}

export interface StepRecord {
  kind: Step["kind"];
  call?: number;
  printed?: string;
}

export interface Trace {
  title: string;
  input: string;
  sources: { name: string; text: string }[];
  calls: CallRecord[];
  steps: StepRecord[];
  /** The program made more calls than are recorded. */
  cut: boolean;
  /** How the run failed, if it did. */
  failure?: string;
}

export function textOfSnapshot(snapshot: Snapshot): string {
  return Array.isArray(snapshot) ? snapshot[1] : String(snapshot);
}

export function signature({ name, parameters, args }: CallRecord, withNames = false): string {
  return `${name}(${args.map((arg, index) => (withNames ? `${parameters[index]}=` : "") + textOfSnapshot(arg)).join(", ")})`;
}

export function outcome({ ending, result }: CallRecord): string {
  return ending === "threw" ? " ✗" : result === undefined ? "" : ` → ${textOfSnapshot(result)}`;
}
