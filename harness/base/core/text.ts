/** Cuts `text` to `length` code units, marking the cut. */
export function clipped(text: string, length: number): string {
  return text.length <= length ? text : text.slice(0, length).replace(/[\ud800-\udbff]$/, "") + "…";
}

export function quoted(text: string): string {
  return `"${clipped(text, 60)}"`;
}

/** The first lines of `text`, each cut to fit a screen. */
export function firstLines(text: string, count: number): string {
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/, count + 1);
  return lines.map((line, index) => (index < count ? clipped(line, 160) : "…")).join("\n");
}

export function lastLines(text: string, count: number): string {
  const lines = text.replace(/\n$/, "").split("\n");
  return [
    ...(lines.length > count ? ["…"] : []),
    ...lines.slice(-count).map((line) => clipped(line, 160)),
  ].join("\n");
}

export const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
