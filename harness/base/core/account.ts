// What went wrong and where, as data. Only the report turns a place into text.

/** Lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column?: number;
}

export interface Call {
  name: string;
  place: Place;
  repeated: boolean;
}

export interface Account {
  /** The fault is a catalogue's, so the user cannot mend it. */
  isForeign?: boolean;
  message: string;
  place?: Place;
  /** The stack that led there, innermost first. */
  calls?: Call[];
  hints?: string[];
  /** Further errors of the same build. */
  others?: Account[];
}

/** Something wrong or risky in the solution's source. It never changes a verdict or an exit status. */
export interface Finding {
  kind: string;
  place: Place;
  message: string;
  /** The name of the case on which it was seen. What is read from the source alone has none. */
  case?: string;
  /** A note, and no reason to hold the solution back: it did no harm where it was seen, or seldom does. */
  isMild?: boolean;
}

export function prefixed(text: string, account: Account): Account {
  return { ...account, message: text + account.message };
}
