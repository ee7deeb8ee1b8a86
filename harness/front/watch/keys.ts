// The keys of `watch`. Under a Korean layout each types a jamo, which means the same.
import { paint } from "../report/style.ts";
import { isKorean } from "../../base/core/language.ts";
import { KEY_LABELS } from "../../base/core/korean/words.ko.ts";

const KEYS = {
  bundle: { typed: "bㅠ", label: "bundle" },
  quick: { typed: "nㅜ", label: "bundle now, no search" },
  copy: { typed: "yㅛ", label: "copy anyway" },
  stress: { typed: "sㄴ", label: "stress" },
  add: { typed: "aㅁ", label: "add a case" },
  cases: { typed: "cㅊ", label: "draft cases" },
  drop: { typed: "dㅇ", label: "drop an illegal input" },
  rerun: { typed: "rㄱㄲ", label: "run again" },
  failure: { typed: "fㄹ", label: "failure in full" },
  quit: { typed: "qㅂㅃ\x03\x04", label: "quit" },
};

export type KeyName = keyof typeof KEYS;

/** In two lines, to fit a terminal. */
export function keyHelp(): string {
  const helps = Object.entries(KEYS).map(
    ([name, { typed, label }]) =>
      `${paint("bold", typed[0])} ${paint("dim", isKorean() ? KEY_LABELS[name as KeyName] : label)}`,
  );
  return [helps.slice(0, 5), helps.slice(5)].map((line) => line.join("  ")).join("\n");
}

/**
 * `typed` is what the terminal sent at once. An input method holds a jamo back until Space or Enter, which
 * then come with it. Anything longer is an arrow key or a paste, and means nothing.
 */
export function keyFor(typed: string): KeyName | undefined {
  if (typed.includes("\x03")) return "quit";
  const key = typed.trim().toLowerCase().normalize("NFKC");
  if (key.length !== 1) return undefined;
  return (Object.keys(KEYS) as KeyName[]).find((name) => KEYS[name].typed.normalize("NFKC").includes(key));
}
