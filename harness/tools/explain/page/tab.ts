// What outlives a reload: the language, and the step if the page still holds the same run.
// They are kept in the tab's name, which no browser refuses to a local file, as some do storage.
import { WORDS, type Language } from "../words.ts";

const { run } = document.documentElement.dataset;
const [chosen, savedRun, step] = window.name.split(" ");
const startsInKorean = document.documentElement.lang === "ko" || navigator.language.startsWith("ko");

export const language: Language = chosen === "ko" || (chosen !== "en" && startsInKorean) ? "ko" : "en";
export const words = WORDS[language];
export const savedStep = savedRun === run ? Number(step) : 0;

export function remember(position: number): void {
  window.name = `${window.name.split(" ")[0]} ${run} ${position}`;
}

export function switchLanguage(): void {
  window.name = window.name.replace(/^\S*/, language === "ko" ? "en" : "ko");
  location.reload();
}
