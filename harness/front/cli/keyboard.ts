// Single keys from a terminal. Node puts the terminal's mode back whenever the process exits.
import { setTimeout } from "node:timers/promises";

/** An input method may send the Enter that ends a jamo just after it. */
const STRAY_ENTER_MS = 50;

export interface Keyboard {
  /** Lets `ask` read whole lines, and then takes the keys back. */
  lend<T>(ask: () => Promise<T>): Promise<T>;
  close(): void;
}

export function readKeys(onKey: (typed: string) => void): Keyboard {
  const { stdin } = process;
  let early: string | undefined;
  function onData(data: Buffer): void {
    if (early === undefined) onKey(data.toString());
    else early += data.toString();
  }
  let isClosed = false;
  const take = (): unknown => stdin.setRawMode(true).on("data", onData).resume();
  const release = (): unknown => stdin.off("data", onData).setRawMode(false).pause();
  take();
  return {
    async lend(ask) {
      early = "";
      await setTimeout(STRAY_ENTER_MS);
      release();
      // A paste that came before the question is its answer.
      if (early.trim() !== "") stdin.unshift(Buffer.from(early));
      early = undefined;
      try {
        return await ask();
      } finally {
        if (!isClosed) take();
      }
    },
    close() {
      isClosed = true;
      release();
    },
  };
}
