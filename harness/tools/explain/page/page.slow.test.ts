import { copyFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { CHROMIUM, FIREFOX, launchChromium, launchFirefox } from "../../../../scripts/browser.ts";
import {
  FIB,
  FLOOD_FILL,
  MEMO_FIB,
  NO_BASE_CASE,
  explain,
  explainCode,
  queens,
} from "../../../../scripts/testing/explained.ts";
import axe from "axe-core";

const PHONE = { width: 360, height: 640 };
const PATIENCE = { timeout: 20_000 };

/** Launches a browser for the enclosing suite, and returns the function that opens a page in it. */
function opener(launch) {
  let browser;
  beforeAll(async () => void (browser = await launch()));
  afterAll(() => browser.close());
  return async (explained, viewport?) => {
    const url = pathToFileURL((await explained).page).href;
    const tab = await browser.newPage();
    const trouble = [];
    tab.on("pageerror", (error) => trouble.push(error.message));
    tab.on("request", (request) => request.url() === url || trouble.push(request.url()));
    onTestFinished(async () => {
      await tab.close();
      expect(trouble).toEqual([]);
    });
    if (viewport) await tab.setViewport(viewport);
    await tab.goto(url);
    const texts = (selector) => tab.$$eval(selector, (nodes) => nodes.map((node) => node.textContent));
    const text = async (selector) => (await texts(selector)).join("|");
    return Object.assign(tab, {
      texts,
      text,
      position: async () => parseInt(await text("#counter")),
      selected: () => text(".row.current .label"),
      boxOf: (selector) => tab.$eval(selector, (node) => node.getBoundingClientRect().toJSON()),
      styleOf: (selector, name) => tab.$eval(selector, (node, key) => getComputedStyle(node)[key], name),
      prefer: (value) => tab.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]),
      scrubTo: (step) =>
        tab.$eval(
          "#scrub",
          (slider, value) => Object.assign(slider, { value }).dispatchEvent(new Event("input")),
          step,
        ),
      async press(...chords) {
        for (const keys of chords.map((chord) => chord.split("+"))) {
          for (const key of keys) await tab.keyboard.down(key);
          for (const key of keys.toReversed()) await tab.keyboard.up(key);
        }
      },
    });
  };
}

function testMainPath(open) {
  test("steps, scrubs, jumps and plays, by mouse and keyboard, and a reload keeps the step", async () => {
    const page = await open(explain(["11729"]));
    await page.click("#forward");
    expect(await page.text("#caption")).toBe("Print “15”");
    await page.press("ArrowRight", "ArrowRight", "ArrowLeft");
    expect([await page.position(), await page.selected(), await page.text(".line.current")]).toEqual([
      2,
      "hanoi(4, 1, 3)",
      "hanoi(disks, 1, 3);",
    ]);
    await page.click("#call-5 .label");
    expect(await page.text("#caption")).toBe("Move disk 2 from peg 1 to peg 3.");
    expect((await page.text(".stack")).split("\n")).toHaveLength(4);
    expect(await page.text(".output")).toBe("15\n1 2\n1 3\n");

    await page.scrubTo(30);
    await page.click("#back");
    await page.press(" ");
    await expect.poll(page.position, PATIENCE).toBeGreaterThan(30);
    await page.click("#play");
    expect(await page.text("#play")).toBe("Play");
    await Promise.all([page.waitForNavigation(), page.click("#language")]);
    await page.press("End");
    await page.reload();
    expect(await page.text("#caption")).toBe("15번 만에 탑을 3번 기둥으로 옮겼습니다.");
  });

  test("eight queens show their board", async () => {
    const page = await open(explainCode(queens(8)));
    await page.press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp");
    expect(await page.texts(".details dd")).toEqual([
      "1",
      "4",
      expect.stringMatching(/^\[\["Q"(, "\."){7}\](, \["\."(, "\."){7}\]){7}\]$/),
    ]);
    const firstSolved = await page.$eval("#trace", ({ textContent }) => {
      const { steps, calls } = JSON.parse(textContent);
      return steps.findIndex(({ call }) => calls[call]?.depth === 8);
    });
    await page.scrubTo(firstSolved);
    expect(await page.selected()).toBe("solve(board, 8)");
    expect((await page.texts("td")).filter((cell) => cell === "Q")).toHaveLength(8);
    expect((await page.boxOf("td")).width).toBeGreaterThan(30);
    await page.press("ArrowRight", "ArrowRight");
    expect([await page.text("#caption"), await page.text("td.changed")]).toEqual([
      "solve(board, 7) returns 1",
      ".",
    ]);
  });
}

describe.skipIf(!FIREFOX)("the page in Firefox", () => {
  testMainPath(opener(launchFirefox));
});

describe.skipIf(!CHROMIUM)("the page in Chromium", () => {
  const open = opener(launchChromium);
  testMainPath(open);

  test("a call that has returned keeps its result when it is clicked, even during play", async () => {
    const page = await open(explainCode(`${FIB}fib(10);`));
    await page.scrubTo(20);
    await page.select("#speed", "16");
    await page.click("#call-5 .label");
    expect([await page.text(".row.current .result"), await page.text(".details dd")]).toEqual([
      " → 5",
      "5|5",
    ]);

    await page.press(" ");
    const { x, y } = await page.boxOf(".tree");
    await page.mouse.move(x + 200, y + 100);
    await page.mouse.down();
    const pressed = await page.position();
    await new Promise((resolve) => setTimeout(resolve, 300)); // Several steps would have played by now.
    await page.mouse.up();
    expect([await page.position(), await page.text("#play")]).toEqual([pressed, "Play"]);
    expect(await page.text(".notice")).toContain("fib(3) was computed 21 times.");
  });

  test("every level has its own column, however deep, and the selected call is in view", async () => {
    const page = await open(explainCode(`${MEMO_FIB}fib(300);`));
    for (const step of [20, 200, 299, 900]) {
      await page.scrubTo(step);
      const columns = await page.$$eval(".row", (rows) =>
        rows.map((row) => row.querySelector(".label").getBoundingClientRect().x - 14 * row.ariaLevel),
      );
      expect(new Set(columns).size).toBe(1);
      const [label, tree] = [await page.boxOf(".row.current .label"), await page.boxOf(".tree")];
      expect([label.left > tree.left + 34, label.right < tree.right]).toEqual([true, true]);
    }
  });

  test("a focused panel keeps its arrows, and a focused tree selects by them", async () => {
    const page = await open(explainCode(`${FIB}fib(5);${"\n//".repeat(200)}`));
    await page.click(".source");
    await page.press("ArrowDown", "ArrowRight");
    await expect.poll(() => page.$eval(".source", (box) => box.scrollTop), PATIENCE).toBeGreaterThan(0);
    expect(await page.position()).toBe(0);
    await page.focus(".tree");
    await page.press("ArrowDown");
    expect(await page.selected()).toBe("fib(5)");
  });

  test("the picture, the source, the stack and the newest output are on screen together", async () => {
    const page = await open(explain(["11729"]));
    for (const viewport of [page.viewport(), PHONE]) {
      await page.setViewport(viewport);
      await page.scrubTo(18);
      const [mark, panel] = [await page.boxOf(".output mark"), await page.boxOf(".output")];
      expect([mark.top >= panel.top, mark.bottom <= panel.bottom]).toEqual([true, true]);
      for (const selector of ["svg", "#caption", ".source", ".stack", ".output"])
        expect((await page.boxOf(selector)).bottom).toBeLessThanOrEqual(viewport.height);
    }
  });

  test.each([["11729"], ["1992"], ["2751"], ["2751", "quicksort"]])(
    "%s %s draws every step, in Korean, in the dark, on a phone",
    async (...words) => {
      const page = await open(explain(words, { env: { LANG: "ko_KR.UTF-8" } }), PHONE);
      await page.prefer("dark");
      const frames = await page.evaluate(() =>
        Array.from({ length: Number(document.querySelector("#scrub").max) + 1 }, () => {
          const frame = {
            caption: document.querySelector("#caption").textContent,
            svg: document.querySelector("svg").innerHTML,
          };
          document.querySelector("#forward").click();
          return frame;
        }),
      );
      expect(
        frames.filter(({ caption, svg }) => !/[가-힣]/.test(caption) || /NaN|undefined/.test(caption + svg)),
      ).toEqual([]);
      expect(new Set(frames.map(({ svg }) => svg)).size).toBeGreaterThan(frames.length / 3);
      expect([
        await page.evaluate(() => document.documentElement.scrollWidth),
        await page.styleOf("body", "backgroundColor"),
        await page.styleOf("#caption", "wordBreak"),
      ]).toEqual([PHONE.width, "rgb(21, 23, 27)", "keep-all"]);
    },
  );

  const LAND = "const grid = [[1, 1, 0, 1], [0, 1, 0, 0], [1, 0, 1, 0]];\n";
  const around = (call) => `${call}(y + 1, x); ${call}(y - 1, x); ${call}(y, x + 1); ${call}(y, x - 1);`;
  const FILL = `${LAND}let id = 2;
    function fill(y, x) { if (grid[y]?.[x] !== 1) return; grid[y][x] = id; ${around("fill")} }\n`;

  test.each([
    [
      "helpers",
      `const isLand = (y, x) => grid[y]?.[x] === 1, paint = (cells, y, x) => { cells[y][x] = 2; }, ways = [[0, 1]];
       function fill(y, x) { if (!isLand(y, x) || !ways[0]) return; paint(grid, y, x); ${around("fill")} } fill(0, 0);`,
    ],
    [
      "a field",
      `class Painter { map = grid; fill(y, x) { if (this.map[y]?.[x] !== 1) return; this.map[y][x] = 2; ${around("this.fill")} } }
       new Painter().fill(0, 0);`,
    ],
  ])("the grid that changes is shown when it is reached through %s", async (_, code) => {
    const page = await open(explainCode(LAND + code));
    await page.press("End");
    expect((await page.texts("td")).join("")).toBe("220102001010");
  });

  test("a page with no grid gives the rule", async () => {
    const code = `function fill(y, x) { const row = grid[y]; if (row?.[x] !== 1) return; row[x] = 2; ${around("fill")} }`;
    const page = await open(explainCode(`${LAND}${code} fill(0, 0);`), PHONE);
    expect([await page.texts("td"), await page.text("footer")]).toEqual([
      [],
      expect.stringContaining("No grid is drawn"),
    ]);
  });

  test("on a phone, the picture stays in view of a tapped call, and the focus clear of it", async () => {
    const page = await open(explain(["11729"]), PHONE);
    await page.click("#call-3 .label");
    const [picture, bar] = [await page.boxOf("#picture"), await page.boxOf("nav")];
    expect([picture.top >= bar.bottom, picture.bottom <= (await page.boxOf("#call-3")).top]).toEqual([
      true,
      true,
    ]);
    await page.focus("#input pre");
    // Back through the four panels before it.
    for (let presses = 0; presses < 4; presses++) {
      await page.press("Shift+Tab");
      const { top, bottom } = await page.boxOf(":focus");
      expect([top >= picture.bottom - 1, bottom <= PHONE.height]).toEqual([true, true]);
    }
  });

  test("a page that is written again for another run starts at its first step", async () => {
    const [first, second] = [await explainCode(`${FIB}fib(4);`), await explainCode(`${FIB}fib(4.0 - 0.5);`)];
    expect(second.trace.steps).toHaveLength(first.trace.steps.length);
    const page = await open(first);
    await page.scrubTo(5);
    copyFileSync(second.page, first.page);
    await page.reload();
    expect(await page.position()).toBe(0);
  });

  test("a Korean page tells of a time-out in Korean", async () => {
    const page = await open(explainCode(`${FIB}fib(3); for (;;);`, { env: { LANG: "ko_KR.UTF-8" } }));
    expect(await page.text(".failure")).toMatch(/^TLE: 시간 초과[^a-z]*$/);
  });

  test("a large grid shows the part that changes", async () => {
    const page = await open(
      explainCode(`const seen = Array.from({ length: 101 }, () => Array(101).fill(false));
        function walk(y, x) { if (y > 71 || x > 72 || seen[y][x]) return; seen[y][x] = true; walk(y + 1, x); walk(y, x + 1); }
        walk(70, 70);`),
    );
    await page.press("End");
    expect([await page.text("figcaption"), await page.text("td")]).toEqual([
      "seen[70..71][70..72]",
      "●|●|●|●|●|●",
    ]);
  });

  test("values differ in colour, and the last step has what changed after the recursion", async () => {
    const page = await open(
      explainCode(`${FILL}grid.forEach((row, y) => row.forEach((cell, x) => cell === 1 && (fill(y, x), id++)));
        grid[0][2] = -1;`),
    );
    await page.press("End");
    expect((await page.texts("td")).join("")).toBe("22-1302004050");
    const colours = await Promise.all(
      [0, -1, 2, 3, 4, 5].map((value) => page.styleOf(`td[title="${value}"]`, "backgroundColor")),
    );
    expect(new Set(colours).size).toBe(6);
  });

  test("the changed cell and the called cell have marks of their own, which a legend explains", async () => {
    const page = await open(explainCode(`${FILL}fill(0, 0);`));
    await page.scrubTo(2);
    expect(await page.texts(".legend li")).toEqual(["just changed", "this call's cell"]);
    expect(await page.styleOf("td.changed", "boxShadow")).toBe("none");
    expect(await page.styleOf("td.cursor", "boxShadow")).toContain("rgb(43, 48, 58)");
  });

  test("a memo that is an argument is seen to be reused", async () => {
    const page = await open(
      explainCode(
        "const fib = (n, memo = {}) => (n <= 2 ? 1 : (memo[n] ??= fib(n - 1, memo) + fib(n - 2, memo)));\nfib(50);",
      ),
    );
    await page.press("End", "ArrowLeft", "ArrowLeft");
    expect(await page.text(".row.current .badge")).toBe("reused");
  });

  test.each([
    ["merge", "Sorted, with 17 comparisons and 24 stores."],
    ["quicksort", expect.stringMatching(/^Sorted, with \d+ comparisons/)],
  ])("%s counts its comparisons", async (variant, caption) => {
    const page = await open(explain(["2751", variant], { input: "8\n1 5 3 7 2 6 4 8\n" }));
    await page.press("End");
    expect(await page.text("#caption")).toEqual(caption);
  });

  test("on a phone, a deep call's result is whole if it fits beside the name", async () => {
    const page = await open(
      explainCode(`${MEMO_FIB}fib(300);`.replaceAll("fib", "fibonacciNumberAt")),
      PHONE,
    );
    await page.scrubTo(280);
    const [result, tree] = [await page.boxOf(".row.current .result"), await page.boxOf(".tree")];
    expect([result.left > tree.left, result.right <= tree.right]).toEqual([true, true]);
  });

  test("on a phone, a result of 100 digits leaves the call's name in view", async () => {
    const page = await open(
      explainCode("const fact = (n) => (n ? n * fact(n - 1n) : 1n);\nfact(90n);"),
      PHONE,
    );
    await page.scrubTo(20);
    const { left, right, y } = await page.boxOf(".row.current .label");
    const onTop = (x) => page.evaluate((...point) => document.elementFromPoint(...point).className, x, y + 8);
    expect([await onTop(left + 2), await onTop(right - 2)]).toEqual(["label", "label"]);
  });

  test("a throw is red, and the last step marks the line that failed", async () => {
    const page = await open(explainCode("const f = (n) => (n ? f(n - 1) : null.x);\nf(1);"));
    await page.press("End");
    expect(await page.styleOf(".threw", "color")).toBe("rgb(179, 38, 30)");
    expect(await page.text(".line.current")).toContain("null.x");
    expect(await page.text(".failure")).toMatch(/^RE: solution\.js:1: TypeError/);
  });

  test.each([
    ["a picture", () => explain(["2751", "quicksort"])],
    ["repeated calls", () => explainCode(`${FIB}fib(7);`)],
    ["grids", () => explainCode(FLOOD_FILL, { env: { LANG: "ko_KR.UTF-8" } })],
    ["a missing base case", () => explainCode(NO_BASE_CASE)],
    ["no calls", () => explainCode("console.log(1);")],
  ])("axe finds no fault in a page with %s, light or dark", async (_, explained) => {
    const page = await open(explained());
    await page.scrubTo(12);
    await page.evaluate(axe.source);
    for (const scheme of ["light", "dark"]) {
      await page.prefer(scheme);
      const { violations, passes } = await page.evaluate("axe.run()");
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${scheme} ${id}: ${html}`)),
      ).toEqual([]);
      expect(passes.map(({ id }) => id)).toContain("color-contrast");
    }
  });

  test("source, input, title, arguments and a user's own picture stay text", async () => {
    const markup = "</script><!--<script><img src=x onerror=window.hit=1>";
    const files = {
      "problems/p/problem.json": { title: markup },
      "problems/p/pictures/solution.ts": `const text = ${JSON.stringify(markup)};
        export default { start: () => 0, apply() {}, caption: () => ({ en: text, ko: text }), draw: () => [{ kind: "text", key: "k", x: 9, y: 9, tone: "ink", text }] };`,
      "fixtures/p/1.in": markup,
    };
    const code = `// ${markup}\nconst f = (s, n) => (n ? f(s, n - 1) : console.log(s));\nf(require("fs").readFileSync(0, "utf8").trim(), 1);`;
    const page = await open(explainCode(code, { files }));
    await page.press("End", "ArrowLeft");
    for (const selector of ["h1", "#caption", "svg", ".source", "#input", ".output", ".details"])
      expect(await page.text(selector)).toContain(markup);
    expect(await page.texts("img")).toEqual([]);
  });

  test("another file gets the tree alone", async () => {
    const page = await open(explain(["11729", "--solution", "problems/11729/wrong/ends-on-peg-2.ts"]));
    expect([await page.texts("svg"), await page.text("#call-0 .label")]).toEqual([[], "tower(4, 1, 3, 2)"]);
  });
});
