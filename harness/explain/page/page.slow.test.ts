import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { CHROMIUM, launchBrowser } from "../../../scripts/browser.ts";
import { ROOT, tsjudge } from "../../../scripts/testing/command.ts";
import { doubling, folder } from "../../../scripts/testing/workspace.ts";

describe.skipIf(!CHROMIUM)("the page in Chromium", () => {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());

  async function open(words, options = {}, cwd = ROOT) {
    const file = folder().path("page.html");
    await tsjudge(["explain", ...words, "--out", file], { cwd });
    const page = await browser.newPage({ locale: "en-US", offline: true, ...options });
    const trouble = [];
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("request", (request) => request.isNavigationRequest() || trouble.push(request.url()));
    onTestFinished(() =>
      page.close().then(() => {
        expect(trouble).toEqual([]);
      }),
    );
    await page.goto(pathToFileURL(file).href);
    return page;
  }

  test("steps, scrubs, jumps and plays, by mouse and keyboard", async () => {
    const page = await open(["11729"]);
    const position = async () => Number((await page.innerText("#counter")).split(" ")[0]);
    await page.click("#forward");
    for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
    expect([
      await position(),
      await page.innerText(".row.current"),
      await page.innerText(".line.current"),
    ]).toEqual([2, "hanoi(4, 1, 3)", "hanoi(disks, 1, 3);"]);
    await page.keyboard.press("ArrowDown");
    await page.getByText("move(1, 3)").first().click();
    expect(await page.innerText("#caption")).toBe("Move disk 2 from peg 1 to peg 3.");
    expect(await page.locator(".stack li").count()).toBe(4);
    expect(await page.textContent(".output")).toBe("15\n1 2\n1 3\n");

    await page.locator("#scrub").fill("30");
    await page.keyboard.press("Space");
    await expect.poll(position, { timeout: 10_000 }).toBeGreaterThan(31);
    await page.click("#play");
    expect(await page.innerText("#play")).toBe("Play");
    await page.click("#language");
    await page.keyboard.press("End");
    expect(await page.innerText("#caption")).toBe("15번 만에 탑을 3번 기둥으로 옮겼습니다.");
  });

  test.each([["11729"], ["1992"], ["2751"], ["2751", "quicksort"]])(
    "%s %s draws every step, in the dark, on a phone",
    async (...words) => {
      const page = await open(words, {
        viewport: { width: 360, height: 700 },
        colorScheme: "dark",
        locale: "ko-KR",
      });
      const frames = await page.evaluate(() => {
        const seen = [];
        for (let step = 0; step <= Number(document.querySelector("#scrub").max); step++) {
          seen.push({
            caption: document.querySelector("#caption").textContent,
            svg: document.querySelector("svg").innerHTML,
          });
          document.querySelector("#forward").click();
        }
        return seen;
      });
      expect(
        frames.filter(({ caption, svg }) => !/[가-힣]/.test(caption) || /NaN|undefined/.test(caption + svg)),
      ).toEqual([]);
      expect(new Set(frames.map(({ svg }) => svg)).size).toBeGreaterThan(frames.length / 3);
      expect(
        await page.evaluate(() => [
          document.documentElement.scrollWidth,
          getComputedStyle(document.body).backgroundColor,
        ]),
      ).toEqual([360, "rgb(21, 23, 27)"]);
    },
  );

  test("source, input, title and a user's own picture stay text", async () => {
    const attack = "</script><!--<script><img src=x onerror=window.hit=1>";
    const workspace = doubling({
      "problems/p/solution.js": `// ${attack}\nconst f = (s, n) => (n ? f(s, n - 1) : console.log(s));\nf(require("fs").readFileSync(0, "utf8").trim(), 1);`,
      "problems/p/problem.json": { title: attack },
      "problems/p/pictures/solution.ts": `const text = ${JSON.stringify(attack)};
        export default { start: () => 0, apply() {}, caption: () => ({ en: text, ko: text }), draw: () => [{ kind: "text", key: "k", x: 9, y: 9, tone: "ink", text }] };`,
      "fixtures/p/1.in": attack,
    });
    const page = await open(["p"], {}, workspace.root);
    await page.keyboard.press("End");
    for (const selector of ["h1", "#caption", "svg", ".source", "#input", ".output"])
      expect(await page.textContent(selector)).toContain(attack);
    expect(await page.locator("img").count()).toBe(0);
  });

  test("another file gets the tree alone", async () => {
    const page = await open(["11729", "--solution", "problems/11729/wrong/ends-on-peg-2.ts"]);
    expect([await page.locator("svg").count(), await page.locator(".row").first().innerText()]).toEqual([
      0,
      "tower(4, 1, 3, 2)",
    ]);
  });
});
