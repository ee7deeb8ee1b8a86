// The selected call: its arguments and result in full, and the moves that lead away from it.
import { timesComputed } from "../remarks.ts";
import type { CallRecord, Trace } from "../trace.ts";
import { button, element } from "./dom.ts";
import { MOVES, type Player } from "./player.ts";
import { WORDS, language, worded } from "./words.ts";

/** A grid is set out in columns. */
function fullText({ snapshots, rows }: Trace, snapshot: number): string {
  const { text, grid, cut } = snapshots[snapshot];
  if (!grid || !text.endsWith("…")) return cut ? `${text} ${WORDS.tooLarge[language]}` : text;
  const cells = grid.map((row) => rows[row]);
  const width = cells.flat().reduce((widest, cell) => Math.max(widest, cell.length), 1);
  return cells.map((row) => row.map((cell) => cell.padStart(width)).join(" ")).join("\n");
}

function noteOn(trace: Trace, call: CallRecord): string | undefined {
  if (call.ending !== "returned") return WORDS[call.ending ?? "unfinished"][language];
  if (call.reused) return WORDS.reused[language];
  return call.repeat && timesComputed(trace, call)[language];
}

function details(trace: Trace, call: CallRecord): HTMLElement[] {
  const { args, parameters, result, ending } = call;
  const entries = args.map((arg, index) => ({
    name: parameters[index] ?? "",
    text: fullText(trace, arg),
    kind: "argument",
  }));
  if (ending === "returned") {
    const text = result === undefined ? WORDS.nothing[language] : fullText(trace, result);
    entries.push({ name: WORDS.returns[language], text, kind: "returned" });
  }
  // Long values go last, so that they do not push the short ones out of view.
  const isLong = ({ text }: { text: string }): number => Number(text.length > 80);
  const list = entries
    .toSorted((a, b) => isLong(a) - isLong(b))
    .flatMap(({ name, text, kind }) => [
      element("dt", {}, name),
      element("dd", { class: text.includes("\n") ? `${kind} columns` : kind }, text),
    ]);
  const note = noteOn(trace, call);
  return [element("dl", {}, ...list), ...(note ? [element("p", {}, note)] : [])];
}

export class CallView {
  readonly box = element("div", { class: "scroll details", tabindex: "0" });
  readonly name = element("span", { class: "file" });
  readonly moves: HTMLElement;
  private readonly buttons: HTMLButtonElement[];
  private readonly trace: Trace;
  private readonly player: Player;

  constructor(trace: Trace, player: Player) {
    this.trace = trace;
    this.player = player;
    this.buttons = MOVES.map((id) =>
      worded(
        button({ id }, () => player.move(id)),
        WORDS[id],
      ),
    );
    this.moves = element("div", { class: "tools moves" }, ...this.buttons);
  }

  show(): void {
    const call = this.trace.calls[this.player.call ?? -1] as CallRecord | undefined;
    this.name.textContent = call?.name ?? "";
    this.box.replaceChildren(
      ...(call ? details(this.trace, call) : [element("p", {}, WORDS.noCall[language])]),
    );
    // A disabled button would lose the keyboard's focus.
    for (const [index, move] of MOVES.entries())
      this.buttons[index].ariaDisabled = String(this.player.target(move) === undefined);
  }
}
