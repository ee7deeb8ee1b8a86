// The language of all that is printed. A message is written in English where it is used, under a name:
//
//   say.shrunkTo`Shrunk to ${size}.`
//
// Its Korean, in korean/, is a function of the same values. Without one, or with others, the type check fails.
import { KOREAN } from "./korean/index.ko.ts";
import type { Translations, Value } from "./korean/types.ko.ts";

type Messages = typeof KOREAN;

let inKorean = false;

export function isKorean(): boolean {
  return inKorean;
}

function localeIsKorean(): boolean {
  const { TSJUDGE_LANG, LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Windows sets none of these. Asking Intl is slow, so it comes last.
  const locale =
    TSJUDGE_LANG || LC_ALL || LC_MESSAGES || LANG || new Intl.Collator().resolvedOptions().locale;
  return /^ko(?![a-z])|^korean/i.test(locale);
}

/** Scripts read JSON, so it stays English. */
export function chooseLanguage(isForScript: boolean): void {
  inKorean = !isForScript && localeIsKorean();
}

type Say = {
  [Name in keyof Messages]: (english: TemplateStringsArray, ...values: Parameters<Messages[Name]>) => string;
};

export const say = new Proxy({} as Say, {
  get:
    (_, name: keyof Messages) =>
    (english: TemplateStringsArray, ...values: Value[]): string =>
      inKorean ? (KOREAN[name] as Translations[string])(...values) : String.raw({ raw: english }, ...values),
});
