// Draws a picture's shapes as SVG. An element lives as long as its key, which is what lets it glide.
import type { Shape } from "../../../base/api/index.ts";

const SVG = "http://www.w3.org/2000/svg";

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

export function pictureCanvas(): { svg: SVGElement; show(shapes: Shape[], description: string): void } {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 640 360");
  svg.setAttribute("role", "img");
  const drawn = new Map<string, { node: SVGElement; signature: string }>();

  function show(shapes: Shape[], description: string): void {
    svg.setAttribute("aria-label", description);
    const wanted = new Map(shapes.map((shape) => [`${shape.kind} ${shape.key}`, shape]));
    for (const [key, { node }] of drawn) if (!wanted.has(key) && drawn.delete(key)) node.remove();
    let next = svg.firstChild;
    for (const [key, shape] of wanted) {
      const [earlier, signature] = [drawn.get(key), Object.values(shape).join()];
      const node = earlier?.node ?? document.createElementNS(SVG, shape.kind === "text" ? "text" : "rect");
      if (signature !== earlier?.signature) update(node, shape);
      drawn.set(key, { node, signature });
      if (node === next) next = next.nextSibling;
      else svg.insertBefore(node, next);
    }
  }
  return { svg, show };
}
