import type { Place } from "../core/account.ts";

/** An error means that the bundle would fail on the judge. */
export interface Objection {
  severity: "error" | "warning";
  message: string;
  place?: Place;
}
