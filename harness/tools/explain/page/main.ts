// Lays out the page. The player holds the step, and each view is drawn again whenever that moves.
import type { Picture } from "../../../base/api/index.ts";
import { clipped } from "../../../base/core/text.ts";
import { failureRemark, notesOn, repeatRemark } from "../remarks.ts";
import { Replay } from "../replay.ts";
import type { Trace } from "../trace.ts";
import { pictureCanvas } from "./canvas.ts";
import { button, element } from "./dom.ts";
import { gridsView } from "./grids.ts";
import { callView, outputView, sourceView, stackView } from "./panels.ts";
import { playerFor } from "./player.ts";
import { language, remember, savedStep, switchLanguage, words } from "./tab.ts";
import { treeView } from "./tree.ts";

declare const pictureModule: { default?: Picture<unknown> };

const INPUT_SHOWN = 20_000;

const trace = JSON.parse(document.getElementById("trace")!.textContent) as Trace;
const picture = pictureModule.default;
const replay = new Replay(trace, picture);
const player = playerFor(trace, render);

const caption = element("p", { id: "caption", "aria-live": "polite" });
const canvas = pictureCanvas();
const grids = gridsView(trace);
const drawing = picture ? canvas.svg : grids?.box;
const tree = treeView(trace, player.select);
const [call, stack, output] = [callView(trace), stackView(trace), outputView(trace)];
const source = sourceView(trace);

function render(position: number): void {
  replay.seek(position);
  caption.textContent = replay.caption(language);
  if (picture) canvas.show(picture.draw(replay.state, language), caption.textContent);
  for (const view of [grids, call, stack, source, output, tree]) view?.show(position);
  remember(position);
}

type Panel = "tree" | "call" | "stack" | "source" | "input" | "output";

function panel(id: Panel, body: Element | string, ...beside: Element[]): HTMLElement {
  const heading = element("div", { class: "heading" }, element("h2", {}, words[id]), ...beside);
  return element("section", { id, "aria-label": words[id] }, heading, body);
}

const { failure, sources, calls } = trace;
const header = element("header", {}, element("h1", {}, trace.title));
header.append(button({ id: "language" }, switchLanguage, words.otherLanguage));
if (failure) {
  const place = failure.site ? `${sources[failure.site.source].name}:${failure.site.line}: ` : "";
  const text = `${failure.verdict}: ${place}${failureRemark(words, trace)}`;
  header.append(element("p", { class: "notice failure", tabindex: "0" }, text));
}
for (const text of [
  calls.length === 0 && words.noCalls,
  ...notesOn(words, trace),
  repeatRemark(words, trace),
])
  if (text) header.append(element("p", { class: "notice" }, text));
const gridRule = picture || trace.grids.length > 0 ? "" : words.noGrid;

document.title = trace.title;
document.documentElement.lang = language;
document.body.append(
  header,
  element("nav", { "aria-label": words.controls }, player.bar, caption),
  element(
    "main",
    { class: drawing ? "pictured" : "plain" },
    drawing ? element("section", { id: "picture", "aria-label": words.picture }, drawing) : "",
    panel("tree", calls.length > 0 ? tree.box : ""),
    panel("call", call.box),
    panel("stack", stack.box),
    panel("source", source.box, source.name),
    panel("input", element("pre", { class: "scroll", tabindex: "0" }, clipped(trace.input, INPUT_SHOWN))),
    panel("output", output.box),
  ),
  element("footer", {}, element("p", {}, gridRule), element("p", {}, words.keys)),
);
player.jump(savedStep);
