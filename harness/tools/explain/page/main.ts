// Lays out the page. The player holds the step, and each view is drawn again whenever that moves.
import type { Picture } from "../../../base/api/index.ts";
import { clipped } from "../../../base/core/text.ts";
import { Replay } from "../replay.ts";
import type { Trace } from "../trace.ts";
import { CallView } from "./call-view.ts";
import { Canvas } from "./canvas.ts";
import { Controls } from "./controls.ts";
import { button, element } from "./dom.ts";
import { GridsView } from "./grids.ts";
import { listenToKeys } from "./keys.ts";
import { recall, remember } from "./memory.ts";
import { notices } from "./notices.ts";
import { Outline } from "./outline.ts";
import { OutputView, SourceView, stackList } from "./panels.ts";
import { Player } from "./player.ts";
import { SearchBar } from "./search.ts";
import { TreeView } from "./tree.ts";
import { WORDS, language, switchLanguage, worded } from "./words.ts";

declare const pictureModule: { default?: Picture<unknown> };

const INPUT_SHOWN = 20_000;

const trace = JSON.parse(document.getElementById("trace")!.textContent) as Trace;
const picture = pictureModule.default;
const replay = new Replay(trace, picture);
const player = new Player(trace.steps, new Outline(trace), render);
/** A page that was written again for another run starts at its first step. */
const savedStep = `step of ${player.last} in ${trace.title}`;

const controls = new Controls(player);
const caption = element("p", { id: "caption", "aria-live": "polite" });
const canvas = new Canvas();
const grids = new GridsView(trace);
const drawing = picture ? canvas.svg : grids.isEmpty ? undefined : grids.box;
const search = new SearchBar(player);
const tree = new TreeView(trace, player);
const call = new CallView(trace, player);
const stack = element("div", { class: "scroll stack", tabindex: "0" });
const source = new SourceView(trace.sources);
const output = new OutputView(trace);

function render(): void {
  const { position } = player;
  replay.seek(position);
  caption.textContent = replay.caption()[language];
  controls.show();
  if (picture) canvas.show(picture.draw(replay.state, language), caption.textContent);
  else if (drawing) grids.show(position);
  call.show();
  stack.replaceChildren(stackList(trace, player.call, (picked) => player.select(picked)));
  search.show();
  source.show(trace.steps[position].sites);
  output.show(position);
  tree.show(search.matches);
  remember(savedStep, String(position));
}

function panel(id: keyof typeof WORDS, beside: Element[], ...body: Element[]): HTMLElement {
  const heading = element("div", { class: "heading" }, worded(element("h2"), WORDS[id]), ...beside);
  return worded(element("section", { id }, heading, ...body), WORDS[id], "aria-label");
}

const foldButtons = (["foldAll", "unfoldAll"] as const).map((id) =>
  worded(
    button({ id }, () => player.refold((outline) => outline[id]())),
    WORDS[id],
  ),
);
const languageButton = button({ id: "language" }, () => {
  switchLanguage();
  render();
});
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
    worded(languageButton, WORDS.otherLanguage),
    ...notices(trace, (repeated) => search.find(repeated.label, player.outline.repeatsOf(repeated))),
  ),
  worded(element("nav", {}, controls.bar, caption), WORDS.controls, "aria-label"),
  element(
    "main",
    { class: drawing ? "pictured" : "plain" },
    ...(drawing ? [worded(element("section", { id: "picture" }, drawing), WORDS.picture, "aria-label")] : []),
    panel("tree", foldButtons, ...(trace.calls.length > 0 ? [search.bar, tree.box] : [])),
    panel("call", [call.name], call.box, call.moves),
    panel("stack", [], stack),
    panel("source", [source.name], source.box),
    panel("input", [], element("pre", { class: "scroll", tabindex: "0" }, clipped(trace.input, INPUT_SHOWN))),
    panel("output", [], output.box),
  ),
  worded(element("footer"), WORDS.keys),
);
listenToKeys(player, tree.box, search.field);
player.jump(Number(recall(savedStep) ?? 0));
