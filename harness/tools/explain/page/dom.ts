export interface View {
  box: HTMLElement;
  show: (position: number) => void;
}

/** Strings among the children become text nodes, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Scrolls `box`, and never the page, until the span from `top` down `height` pixels is in view. After a leap it is centred. */
export function reveal(box: HTMLElement, top: number, height: number): void {
  const centring = (box.clientHeight - height) / 2;
  const isNear = Math.abs(top - centring - box.scrollTop) < centring + 2 * height;
  const margin = isNear ? Math.min(2 * height, centring) : centring;
  box.scrollTop = Math.min(Math.max(box.scrollTop, top + height + margin - box.clientHeight), top - margin);
}

export function button(attributes: Record<string, string>, action: () => void, text = ""): HTMLButtonElement {
  const made = element("button", { type: "button", ...attributes }, text);
  made.addEventListener("click", action);
  return made;
}
