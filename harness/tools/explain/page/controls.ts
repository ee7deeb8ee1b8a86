// The buttons and the slider that move through the steps.
import { button, element } from "./dom.ts";
import type { Player } from "./player.ts";
import { words } from "./tab.ts";

const SPEEDS = [0.5, 1, 2, 4, 16];

export class Controls {
  readonly bar: HTMLElement;
  private readonly player: Player;
  private readonly play: HTMLButtonElement;
  private readonly slider: HTMLInputElement;
  private readonly counter = element("span", { id: "counter" });

  constructor(player: Player) {
    this.player = player;
    this.play = button({ id: "play" }, () => player.toggle());
    this.slider = element("input", {
      type: "range",
      id: "scrub",
      max: `${player.last}`,
      "aria-label": words.step,
    });
    this.slider.addEventListener("input", () => player.jump(this.slider.valueAsNumber));
    const options = SPEEDS.map((speed) => new Option(`${speed}×`, String(speed), speed === 1, speed === 1));
    const speeds = element(
      "select",
      { id: "speed", autocomplete: "off", "aria-label": words.speed },
      ...options,
    );
    speeds.addEventListener("change", () => (player.speed = Number(speeds.value)));
    const arrow = (
      id: "first" | "back" | "forward" | "last",
      text: string,
      action: () => void,
    ): HTMLElement => button({ id, title: words[id], "aria-label": words[id] }, action, text);

    this.bar = element(
      "div",
      { class: "controls" },
      arrow("first", "⇤", () => player.jump(0)),
      arrow("back", "←", () => player.step(-1)),
      this.play,
      arrow("forward", "→", () => player.step(1)),
      arrow("last", "⇥", () => player.jump(player.last)),
      speeds,
      this.slider,
      this.counter,
    );
  }

  show(): void {
    const { isPlaying, position, last } = this.player;
    this.play.textContent = isPlaying ? words.pause : words.play;
    this.slider.valueAsNumber = position;
    this.counter.textContent = `${position} / ${last}`;
  }
}
