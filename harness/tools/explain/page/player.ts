// Which step the page shows, and the buttons, slider and keys that move to another.
import type { Trace } from "../trace.ts";
import { button, element } from "./dom.ts";
import { words } from "./tab.ts";

const STEP_MS = 900;
const SPEEDS = [0.5, 1, 2, 4, 16];

export interface Player {
  bar: HTMLElement;
  jump: (step: number) => void;
  /** Goes to where the call begins. */
  select: (call: number) => void;
}

/** Whether the focused element has its own use for the key. */
function isTaken({ target, code }: KeyboardEvent): boolean {
  const owners = code === "Space" ? "button" : "select, .scroll:not([role=tree])";
  return code !== "Escape" && target instanceof Element && target.matches(owners);
}

function leaveFocus(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

export function playerFor({ steps, calls }: Trace, onMove: (position: number) => void): Player {
  const last = steps.length - 1;
  let position = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function jump(step: number, plays = false): void {
    position = Math.max(0, Math.min(last, step));
    clearTimeout(timer);
    const delay = STEP_MS / Number(speed.value);
    timer = plays && position < last ? setTimeout(() => jump(position + 1, true), delay) : undefined;
    play.textContent = timer ? words.pause : words.play;
    slider.valueAsNumber = position;
    counter.textContent = `${position} / ${last}`;
    onMove(position);
  }

  const select = (call: number): void => jump(calls[call]?.firstStep ?? position);
  const rowAbove = (): number => calls.findLastIndex(({ firstStep }) => firstStep < position);
  // Keys are known by their place on the keyboard, so they work while Korean is being typed.
  const keys: Record<string, () => void> = {
    Space: () => (timer ? jump(position) : jump(position === last ? 0 : position + 1, true)),
    Home: () => jump(0),
    End: () => jump(last),
    ArrowLeft: () => jump(position - 1),
    ArrowRight: () => jump(position + 1),
    ArrowUp: () => select((steps[position].call ?? rowAbove() + 1) - 1),
    ArrowDown: () => select((steps[position].call ?? rowAbove()) + 1),
    Escape: leaveFocus,
  };
  document.addEventListener("keydown", (event) => {
    if (!(event.code in keys) || isTaken(event) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.code]();
  });
  // A click on a button or a row takes no focus, so that Space still plays and the arrows still step.
  document.addEventListener("mousedown", (event) => {
    if (!(event.target instanceof Element && event.target.closest("button, .row"))) return;
    event.preventDefault();
    leaveFocus();
  });

  const arrow = (id: "first" | "back" | "forward" | "last", key: string, text: string): HTMLElement =>
    button({ id, title: words[id], "aria-label": words[id] }, keys[key], text);
  const play = button({ id: "play" }, keys.Space);
  const counter = element("span", { id: "counter" });
  const slider = element("input", { type: "range", id: "scrub", max: `${last}`, "aria-label": words.step });
  slider.addEventListener("input", () => jump(slider.valueAsNumber));
  const speed = element("select", { id: "speed", autocomplete: "off", "aria-label": words.speed });
  for (const each of SPEEDS) speed.add(new Option(`${each}×`, String(each), each === 1, each === 1));
  const bar = element("div", { class: "controls" });
  bar.append(arrow("first", "Home", "⇤"), arrow("back", "ArrowLeft", "←"), play);
  bar.append(arrow("forward", "ArrowRight", "→"), arrow("last", "End", "⇥"), speed, slider, counter);
  return { bar, jump, select };
}
