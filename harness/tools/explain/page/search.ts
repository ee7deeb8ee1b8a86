// The bar above the tree, which finds calls by their text.
import { withCommas } from "../trace.ts";
import { arrowButton, element } from "./dom.ts";
import type { Player } from "./player.ts";
import { words } from "./tab.ts";

export class SearchBar {
  readonly bar: HTMLElement;
  readonly field = element("input", {
    type: "search",
    id: "search",
    autocomplete: "off",
    spellcheck: "false",
    placeholder: words.search,
    "aria-label": words.search,
  });
  matches = new Set<number>();
  private readonly count = element("span", { id: "matches", role: "status" });
  private readonly player: Player;

  constructor(player: Player) {
    this.player = player;
    this.field.addEventListener("input", () => this.find(this.field.value));
    this.field.addEventListener("keydown", ({ key, shiftKey, isComposing }) => {
      if (key === "Enter" && !isComposing) this.goToMatch(shiftKey ? -1 : 1);
    });
    this.bar = element(
      "div",
      { class: "tools" },
      this.field,
      this.count,
      arrowButton("previousMatch", "↑", words.previousMatch, () => this.goToMatch(-1)),
      arrowButton("nextMatch", "↓", words.nextMatch, () => this.goToMatch(1)),
    );
  }

  /** Marks the matches, and selects the first one from the selected call on. */
  find(text: string, matches = this.player.outline.find(text)): void {
    if (this.field.value !== text) this.field.value = text;
    this.matches = new Set(matches);
    if (this.matches.size === 0 || this.matches.has(this.player.call ?? -1))
      this.player.jump(this.player.position);
    else this.goToMatch(1);
  }

  show(): void {
    const place = [...this.matches].indexOf(this.player.call ?? -1) + 1;
    const total = withCommas(this.matches.size);
    this.count.textContent = this.field.value.trim() === "" ? "" : place > 0 ? `${place} / ${total}` : total;
  }

  private goToMatch(direction: 1 | -1): void {
    const inOrder = direction > 0 ? [...this.matches] : [...this.matches].toReversed();
    this.player.select(
      inOrder.find((call) => direction * (call - (this.player.call ?? -1)) > 0) ?? inOrder.at(0),
    );
  }
}
