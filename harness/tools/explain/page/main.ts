// Lays out the page. The player holds the step, and each view is drawn again whenever that moves.
import type { Picture } from "../../../base/api/index.ts";
import { clipped } from "../../../base/core/text.ts";
import { Replay } from "../replay.ts";
import type { Trace } from "../trace.ts";
import { pictureCanvas } from "./canvas.ts";
import { controlsFor } from "./controls.ts";
import { button, element } from "./dom.ts";
import { gridsView } from "./grids.ts";
import { listenToKeys } from "./keys.ts";
import { Outline } from "./outline.ts";
import { notices, callDetails, outputView, sourceView, stackList } from "./panels.ts";
import { Player } from "./player.ts";
import { language, remember, savedStep, words } from "./tab.ts";
import { TreeView } from "./tree.ts";

declare const pictureModule: { default?: Picture<unknown> };

const INPUT_SHOWN = 20_000;

const trace = JSON.parse(document.getElementById("trace")!.textContent) as Trace;
const picture = pictureModule.default;
const replay = new Replay(trace, picture);
const player = new Player(trace.steps, new Outline(trace), render);

const controls = controlsFor(player);
const caption = element("p", { id: "caption", "aria-live": "polite" });
const canvas = pictureCanvas();
const grids = gridsView(trace);
const drawing = picture ? canvas.svg : grids?.box;
const tree = new TreeView(trace, player);
const call = element("div", { class: "scroll details", tabindex: "0" });
const stack = element("div", { class: "scroll stack", tabindex: "0" });
const source = sourceView(trace);
const output = outputView(trace);

function render(): void {
  const { position } = player;
  replay.seek(position);
  caption.textContent = replay.caption(language);
  controls.show();
  if (picture) canvas.show(picture.draw(replay.state, language), caption.textContent);
  grids?.show(position);
  call.replaceChildren(...callDetails(trace, trace.calls[player.call ?? -1]));
  stack.replaceChildren(stackList(trace, player.call, (picked) => player.select(picked)));
  source.show(trace.steps[position].sites);
  output.show(position);
  tree.show();
  remember(position);
}

type Panel = "tree" | "call" | "stack" | "source" | "input" | "output";

function panel(id: Panel, beside: Element[], ...body: Element[]): HTMLElement {
  const heading = element("div", { class: "heading" }, element("h2", {}, words[id]), ...beside);
  return element("section", { id, "aria-label": words[id] }, heading, ...body);
}

function switchLanguage(): void {
  player.pause();
  remember(player.position, language === "ko" ? "en" : "ko");
  location.reload();
}

const foldButtons = (["foldAll", "unfoldAll"] as const).map((id) =>
  button({ id }, () => player.refold((outline) => outline[id]()), words[id]),
);
// What is pressed during play must stay where it is until the click is over.
for (const box of [tree.box, stack])
  box.addEventListener("pointerdown", () => {
    player.pause();
    controls.show();
  });

document.title = trace.title;
document.documentElement.lang = language;
document.body.append(
  element(
    "header",
    {},
    element("h1", {}, trace.title),
    button({ id: "language" }, switchLanguage, words.otherLanguage),
    ...notices(trace, (repeated) => player.select(trace.calls.indexOf(repeated))),
  ),
  element("nav", { "aria-label": words.controls }, controls.bar, caption),
  element(
    "main",
    { class: drawing ? "pictured" : "plain" },
    ...(drawing ? [element("section", { id: "picture", "aria-label": words.picture }, drawing)] : []),
    panel("tree", foldButtons, ...(trace.calls.length > 0 ? [tree.box] : [])),
    panel("call", [], call),
    panel("stack", [], stack),
    panel("source", [source.name], source.box),
    panel("input", [], element("pre", { class: "scroll", tabindex: "0" }, clipped(trace.input, INPUT_SHOWN))),
    panel("output", [], output.box),
  ),
  element(
    "footer",
    {},
    element("p", {}, picture || trace.grids.length > 0 ? "" : words.noGrid),
    element("p", {}, words.keys),
  ),
);
listenToKeys(player, tree.box);
player.jump(savedStep);
