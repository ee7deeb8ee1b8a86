// The buttons, slider and keys that move through the steps.
import { element } from "./dom.ts";
import { WORDS, type Language } from "./words.ts";

const STEP_MS = 900;
const SPEEDS = [0.5, 1, 2, 4, 16];

export class Controls {
  readonly bar: HTMLElement;
  position = 0;
  private readonly last: number;
  private readonly onMove: () => void;
  private readonly buttons = { first: "⇤", back: "←", play: "", forward: "→", last: "⇥" };
  private readonly slider: HTMLInputElement;
  private readonly speed = element(
    "select",
    { id: "speed" },
    ...SPEEDS.map((speed) => new Option(`${speed}×`, String(speed), speed === 1, speed === 1)),
  );
  private readonly counter = element("output", { id: "counter" });
  private timer: number | undefined;

  /** `callStarts` are the steps at which a call begins, in order. */
  constructor(stepCount: number, callStarts: number[], onMove: () => void) {
    this.last = stepCount - 1;
    this.onMove = onMove;
    this.slider = element("input", {
      type: "range",
      id: "scrub",
      min: "0",
      max: String(this.last),
      value: "0",
    });
    this.slider.addEventListener("input", () => this.jump(this.slider.valueAsNumber));

    const actions = {
      first: (): void => this.jump(0),
      back: (): void => this.jump(this.position - 1),
      play: (): void => this.toggle(),
      forward: (): void => this.jump(this.position + 1),
      last: (): void => this.jump(this.last),
    };
    const buttons = Object.entries(actions).map(([id, action]) => {
      const button = element("button", { type: "button", id }, this.buttons[id as keyof typeof actions]);
      button.addEventListener("click", action);
      return button;
    });
    this.bar = element("div", { class: "controls" }, ...buttons, this.speed, this.slider, this.counter);

    const keys: Record<string, () => void> = {
      Home: actions.first,
      ArrowLeft: actions.back,
      " ": actions.play,
      ArrowRight: actions.forward,
      End: actions.last,
      ArrowUp: () => this.jump(callStarts.findLast((step) => step < this.position) ?? 0),
      ArrowDown: () => this.jump(callStarts.find((step) => step > this.position) ?? this.last),
    };
    document.addEventListener("keydown", (event) => {
      // A focused menu keeps its arrows, and a focused button its Space.
      const isTaken =
        event.target === this.speed || (event.key === " " && event.target instanceof HTMLButtonElement);
      if (!keys[event.key] || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      keys[event.key]();
    });
  }

  jump(step: number): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.position = Math.max(0, Math.min(this.last, step));
    this.onMove();
  }

  show(language: Language): void {
    for (const button of this.bar.querySelectorAll("button")) {
      const id = button.id as keyof typeof this.buttons;
      button.title = button.ariaLabel =
        WORDS[id === "play" && this.timer !== undefined ? "pause" : id][language];
      if (id === "play") button.textContent = button.title;
    }
    this.slider.ariaLabel = WORDS.step[language];
    this.speed.ariaLabel = WORDS.speed[language];
    this.slider.valueAsNumber = this.position;
    this.counter.textContent = `${this.position} / ${this.last}`;
  }

  private toggle(): void {
    if (this.timer === undefined) this.play(this.position === this.last ? 0 : this.position + 1);
    else this.jump(this.position);
  }

  private play(step: number): void {
    this.position = step;
    this.timer =
      step < this.last
        ? window.setTimeout(() => this.play(step + 1), STEP_MS / Number(this.speed.value))
        : undefined;
    this.onMove();
  }
}
