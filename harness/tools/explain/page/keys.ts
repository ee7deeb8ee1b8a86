// The keyboard. Keys are known by their place on it, so they work while Korean is being typed.
import type { Player } from "./player.ts";

type Keys = Record<string, (() => void) | undefined>;

/** Whether the focused element has its own use for the key. */
function isTaken({ target, code }: KeyboardEvent): boolean {
  const isFocused = (selector: string): boolean => target instanceof Element && target.matches(selector);
  if (code === "Space") return isFocused("button");
  return /^(Arrow|Home|End)/.test(code) && isFocused("select, .scroll:not([role=tree])");
}

function leaveFocus(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

export function listenToKeys(player: Player, tree: HTMLElement): void {
  const { outline } = player;
  const isFolded = (): boolean => player.call !== undefined && outline.isFolded(player.call);
  const hasChildren = (): boolean => outline.branches[player.call ?? -1]?.size > 0;
  function toggleFold(): void {
    const { call } = player;
    if (call !== undefined) player.refold(() => outline.toggle(call));
  }

  const plain: Keys = {
    Space: () => player.toggle(),
    Home: () => player.jump(0),
    End: () => player.jump(player.last),
    ArrowLeft: () => player.step(-1),
    ArrowRight: () => player.step(1),
    ArrowUp: () => player.moveByRow(-1),
    ArrowDown: () => player.moveByRow(1),
    Escape: leaveFocus,
    KeyF: toggleFold,
  };
  // Reached by Tab, the tree has the keys that every tree has.
  const inTree: Keys = {
    ...plain,
    ArrowLeft: () =>
      hasChildren() && !isFolded() ? toggleFold() : player.select(outline.calls[player.call ?? -1]?.parent),
    ArrowRight: () => (isFolded() ? toggleFold() : hasChildren() && player.moveByRow(1)),
  };

  document.addEventListener("keydown", (event) => {
    const keys = event.target === tree ? inTree : plain;
    const action = keys[event.code];
    if (!action || isTaken(event) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  });
  // A click on a button or a row takes no focus, so that Space still plays and the arrows still step.
  document.addEventListener("mousedown", (event) => {
    if (!(event.target instanceof Element && event.target.closest("button, .row"))) return;
    event.preventDefault();
    leaveFocus();
  });
}
