// process.stdin and readline, for an input that arrives in one piece.

type Listener = (...args: unknown[]) => void;

export class Emitter {
  private readonly listeners = new Map<string, Listener[]>();

  on(event: string, listener: Listener): this {
    this.listeners.set(event, [...(this.listeners.get(event) ?? []), listener]);
    return this;
  }

  once(event: string, listener: Listener): this {
    let called = false;
    return this.on(event, (...args) => {
      if (called) return;
      called = true;
      listener.apply(this, args);
    });
  }

  emit(event: string, ...args: unknown[]): void {
    for (const listener of this.listeners.get(event) ?? []) listener.apply(this, args);
  }
}

export class Stdin extends Emitter {
  readonly fd = 0;
  decodes = false;

  setEncoding(): this {
    this.decodes = true;
    return this;
  }

  resume(): this {
    return this;
  }
}

export class LineReader extends Emitter {
  private closed = false;

  constructor(stdin: Stdin) {
    super();
    let unfinished = "";
    // As in Node, lines that have already arrived are still delivered after close().
    stdin.on("data", (data) => {
      if (this.closed) return;
      const lines = String(data).split("\n");
      unfinished = lines.pop()!;
      for (const line of lines) this.emit("line", line);
    });
    stdin.on("end", () => {
      if (unfinished !== "" && !this.closed) this.emit("line", unfinished);
      this.close();
    });
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator](): AsyncGenerator<unknown> {
    const lines: unknown[] = [];
    this.on("line", (line) => lines.push(line));
    const closing = new Promise((resolve) => this.on("close", resolve));
    return (async function* (): AsyncGenerator<unknown> {
      await closing;
      yield* lines;
    })();
  }
}
