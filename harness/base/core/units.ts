export const KB = 1024;
export const MB = 1024 * KB;

export function seconds(ms: number): string {
  return `${Number((ms / 1000).toFixed(3))} s`;
}

export function byteSize(bytes: number): string {
  if (bytes < KB) return `${bytes} B`;
  const [amount, unit] = bytes < MB ? [bytes / KB, "KB"] : [bytes / MB, "MB"];
  return `${Number(amount.toFixed(1))} ${unit}`;
}

export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;
}
