// Events and readline, for an input that arrives in one piece.
import { lacking, refuse } from "./guest-gaps.ts";

type Listener = (...args: unknown[]) => void;

export interface Events {
  on(event: string, listener: Listener): this;
  emit(event: string, ...args: unknown[]): boolean;
}

export function guestStreams(): {
  Emitter: new (...events: string[]) => Events;
  LineReader: new (stdin: Events) => object;
} {
  class Emitter {
    readonly #listeners: Map<string, Listener[]>;

    constructor(...imitatedEvents: string[]) {
      this.#listeners = new Map(imitatedEvents.map((event) => [event, []]));
    }

    on(event: string, listener: Listener): this {
      if (typeof listener !== "function") refuse();
      this.#listeners.set(event, [...(this.#listeners.get(event) ?? refuse()), listener]);
      return this;
    }

    once(event: string, listener: Listener): this {
      let calls = 0;
      return this.on(event, (...args) => calls++ === 0 && listener.apply(this, args));
    }

    emit(event: string, ...args: unknown[]): boolean {
      return (
        (this.#listeners.get(event) ?? refuse()).map((listener) => listener.apply(this, args)).length > 0
      );
    }
  }
  Object.setPrototypeOf(Emitter.prototype, lacking({}));

  class LineReader extends Emitter {
    #closed = false;

    constructor(stdin: Events) {
      super("line", "close", "error");
      // As in Node, lines that have already arrived are still delivered after close().
      stdin.on("data", (data) => {
        const lines = this.#closed ? [""] : String(data).split("\n");
        if (lines.pop() !== "" || /[\r\u2028\u2029]/.test(String(data))) refuse();
        for (const line of lines) this.emit("line", line);
      });
      stdin.on("end", () => this.close());
    }

    close(): void {
      if (this.#closed) return;
      this.#closed = true;
      this.emit("close");
    }

    async *[Symbol.asyncIterator](): AsyncGenerator<unknown> {
      const lines: unknown[] = [];
      await new Promise((resolve) => this.on("line", (line) => lines.push(line)).on("close", resolve));
      yield* lines;
    }
  }

  return { Emitter, LineReader };
}
