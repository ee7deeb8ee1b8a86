import { COUNTED } from "./korean/words.ko.ts";
import { isKorean } from "./language.ts";

export const KB = 1024;
export const MB = 1024 * KB;

export function seconds(ms: number): string {
  return `${Number((ms / 1000).toFixed(3))}${isKorean() ? "초" : " s"}`;
}

export function byteSize(bytes: number): string {
  if (bytes < KB) return `${bytes} B`;
  const [amount, unit] = bytes < MB ? [bytes / KB, "KB"] : [bytes / MB, "MB"];
  return `${Number(amount.toFixed(1))} ${unit}`;
}

export function counted(count: number, noun: keyof typeof COUNTED): string {
  const number = String(count).replace(/\B(?=(\d{3})+$)/g, ",");
  return isKorean() ? COUNTED[noun].replace("#", number) : `${number} ${noun}${count === 1 ? "" : "s"}`;
}
