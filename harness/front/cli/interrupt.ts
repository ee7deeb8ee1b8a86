import { constants } from "node:os";

let graceful: (() => void) | undefined;

/** Lets a verb wind down on the first Ctrl-C. The second ends it at once. */
export function onFirstInterrupt(handler: () => void): void {
  graceful = handler;
}

/** A signal skips the exit listeners that kill children and remove scratch folders; process.exit runs them. */
export function exitOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      const handler = signal === "SIGINT" ? graceful : undefined;
      if (!handler) process.exit(128 + constants.signals[signal]);
      // npm passes on the Ctrl-C that the terminal has already sent, so an echo this soon is the same one.
      graceful = () => undefined;
      setTimeout(() => (graceful = undefined), 300).unref();
      handler();
    });
  }
}
