import type { Place } from "../compile/compile-error.ts";

/** An error means that the bundle would fail on the judge. */
export interface Finding {
  severity: "error" | "warning";
  message: string;
  place?: Place;
}
