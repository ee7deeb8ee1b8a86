// The buttons and the slider that move through the steps.
import { button, element } from "./dom.ts";
import type { Player } from "./player.ts";
import { words } from "./tab.ts";

const SPEEDS = [0.5, 1, 2, 4, 16];

function arrow(id: "first" | "back" | "forward" | "last", text: string, action: () => void): HTMLElement {
  return button({ id, title: words[id], "aria-label": words[id] }, action, text);
}

export function controlsFor(player: Player): { bar: HTMLElement; show: () => void } {
  const play = button({ id: "play" }, () => player.toggle());
  const counter = element("span", { id: "counter" });
  const slider = element("input", {
    type: "range",
    id: "scrub",
    max: `${player.last}`,
    "aria-label": words.step,
  });
  slider.addEventListener("input", () => player.jump(slider.valueAsNumber));
  const options = SPEEDS.map((speed) => new Option(`${speed}×`, String(speed), speed === 1, speed === 1));
  const speeds = element(
    "select",
    { id: "speed", autocomplete: "off", "aria-label": words.speed },
    ...options,
  );
  speeds.addEventListener("change", () => (player.speed = Number(speeds.value)));
  const buttons = [
    arrow("first", "⇤", () => player.jump(0)),
    arrow("back", "←", () => player.step(-1)),
    play,
    arrow("forward", "→", () => player.step(1)),
    arrow("last", "⇥", () => player.jump(player.last)),
  ];

  function show(): void {
    play.textContent = player.isPlaying ? words.pause : words.play;
    slider.valueAsNumber = player.position;
    counter.textContent = `${player.position} / ${player.last}`;
  }
  return { bar: element("div", { class: "controls" }, ...buttons, speeds, slider, counter), show };
}
