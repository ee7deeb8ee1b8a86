// The page of a trace at its limit of 10,000 calls, in real Chromium.
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { CHROMIUM, launchChromium } from "../browser.ts";
import { TSJUDGE, WORK, timed, wallOnly, workFile, type Section } from "./bench.ts";

// Backwards from the end is the slowest step, because the picture is replayed from the start.
const TIME_STEP_BACK = `(() => {
  const start = performance.now();
  document.getElementById("back").click();
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start))));
})()`;

export const page: Section = async (bench) => {
  if (!CHROMIUM) return () => [{ label: "explain page: no chromium on PATH", value: NaN, unit: "ms" }];
  const file = join(WORK, "hanoi.html");
  timed([...TSJUDGE, "explain", "11729", "--input", workFile("hanoi.in", "14\n"), "--out", file]);
  const browser = await launchChromium();
  bench.cleanUps.push(() => browser.close());
  let stepMs = NaN;

  const opening = bench.add(async () => {
    const tab = await browser.newPage();
    const start = performance.now();
    await tab.goto(pathToFileURL(file).href);
    await tab.evaluate("new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))");
    const sample = wallOnly(performance.now() - start);
    await tab.keyboard.press("End");
    if (!/^(\d{5}) \/ \1$/.test(await tab.$eval("#counter", ({ textContent }) => textContent)))
      throw new Error("the page did not reach its last step");
    await setTimeout(400); // Lets the jump's animation finish.
    stepMs = Number(await tab.evaluate(TIME_STEP_BACK));
    await tab.close();
    await setTimeout(500); // Chromium is busy for a moment after a tab closes.
    return sample;
  }, 3);
  const stepping = bench.add(() => wallOnly(stepMs), 3);
  return () => [
    { label: "10,000-call page opens", value: opening().wallMs, unit: "ms", atMost: 1000 },
    { label: "a step on that page, to paint", value: stepping().wallMs, unit: "ms", atMost: 50 },
  ];
};
