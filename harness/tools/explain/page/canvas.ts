// Draws a picture's shapes as SVG. An element lives as long as its key, which is what lets it glide.
import type { Shape } from "../../../base/api/index.ts";

const SVG = "http://www.w3.org/2000/svg";

interface Drawn {
  node: SVGElement;
  signature: string;
}

function update(node: SVGElement, shape: Shape): void {
  node.setAttribute("class", `${shape.kind} ${shape.tone}`);
  node.style.transform = `translate(${shape.x}px, ${shape.y}px)`;
  const attributes =
    shape.kind === "text"
      ? { "font-size": shape.size ?? 18, "text-anchor": shape.align ?? "middle" }
      : { width: shape.width, height: shape.height, rx: shape.radius ?? 0 };
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  if (shape.kind === "text") node.textContent = shape.text;
}

export class Canvas {
  readonly svg = document.createElementNS(SVG, "svg");
  private drawn = new Map<string, Drawn>();

  constructor() {
    this.svg.setAttribute("viewBox", "0 0 640 360");
    this.svg.setAttribute("role", "img");
  }

  show(shapes: Shape[], description: string): void {
    this.svg.setAttribute("aria-label", description);
    const wanted = new Map(shapes.map((shape) => [`${shape.kind} ${shape.key}`, shape]));
    for (const [key, { node }] of this.drawn) {
      if (wanted.has(key)) continue;
      node.remove();
      this.drawn.delete(key);
    }
    let next = this.svg.firstChild;
    for (const [key, shape] of wanted) {
      const drawn = this.drawn.get(key) ?? {
        node: document.createElementNS(SVG, shape.kind === "text" ? "text" : "rect"),
        signature: "",
      };
      const signature = Object.values(shape).join();
      if (signature !== drawn.signature) update(drawn.node, shape);
      drawn.signature = signature;
      this.drawn.set(key, drawn);
      if (drawn.node === next) next = next.nextSibling;
      else this.svg.insertBefore(drawn.node, next);
    }
  }
}
