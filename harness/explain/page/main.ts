import type { Picture } from "../../api/index.ts";
import { Replay } from "../replay.ts";
import type { Trace } from "../trace.ts";
import { Canvas } from "./canvas.ts";
import { Controls } from "./controls.ts";
import { element } from "./dom.ts";
import { OutputView, SourceView, stackItems } from "./panels.ts";
import { TreeView, type Span } from "./tree.ts";
import { WORDS, type Language } from "./words.ts";

declare const pictureModule: { default?: Picture<unknown> };

const trace = JSON.parse(document.getElementById("trace")!.textContent) as Trace;
const picture = pictureModule.default;
const replay = new Replay(trace, picture);
let language: Language =
  document.documentElement.lang === "ko" || navigator.language.startsWith("ko") ? "ko" : "en";

const spans: Span[] = [];
trace.steps.forEach(({ kind, call }, step) => {
  if (kind === "call" || kind === "helper")
    spans[call!] = { first: step, last: kind === "helper" ? step : Infinity };
  else if (kind === "return") spans[call!].last = step;
});

const controls = new Controls(
  trace.steps.length,
  spans.map(({ first }) => first),
  render,
);
const tree = new TreeView(trace.calls, spans, (step) => controls.jump(step));
const canvas = new Canvas();
const source = new SourceView(trace.sources);
const output = new OutputView(trace);
const stack = element("ol", { class: "scroll stack" });
const caption = element("p", { id: "caption", "aria-live": "polite" });
const translated: [HTMLElement, keyof typeof WORDS][] = [];

function worded<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  word: keyof typeof WORDS,
  attributes: Record<string, string> = {},
): HTMLElementTagNameMap[Tag] {
  const made = element(tag, attributes);
  translated.push([made, word]);
  return made;
}

function panel(word: keyof typeof WORDS, body: Element, ...extra: Node[]): HTMLElement {
  return element("section", { id: word }, element("h2", {}, worded("span", word), ...extra), body);
}

function render(): void {
  const { position } = controls;
  const { call } = trace.steps[position];
  replay.seek(position);
  caption.textContent = replay.caption()[language];
  controls.show(language);
  if (picture) canvas.show(picture.draw(replay.state, language), caption.textContent);
  stack.replaceChildren(...stackItems(trace, call, (picked) => controls.jump(spans[picked].first)));
  source.show(trace.calls[call ?? -1]?.site);
  output.show(position);
  tree.show(position, call);
}

function translate(): void {
  document.documentElement.lang = language;
  for (const [node, word] of translated) node.textContent = WORDS[word][language];
  render();
}

const languageButton = worded("button", "otherLanguage", { type: "button", id: "language" });
languageButton.addEventListener("click", () => {
  language = language === "en" ? "ko" : "en";
  translate();
});

const notices = [
  ...(trace.calls.length === 0 ? [worded("p", "noCalls", { class: "notice" })] : []),
  ...(trace.cut ? [worded("p", "cut", { class: "notice" })] : []),
  ...(trace.failure === undefined ? [] : [element("pre", { class: "notice failure" }, trace.failure)]),
];

document.title = trace.title;
document.body.append(
  element("header", {}, element("h1", {}, trace.title), languageButton),
  ...notices,
  element("div", { class: "deck" }, controls.bar, caption),
  element(
    "main",
    { class: picture ? "pictured" : "plain" },
    ...(picture ? [element("section", { id: "picture" }, canvas.svg)] : []),
    panel("tree", tree.box),
    panel("source", source.box, source.name),
    panel("stack", stack),
    panel("input", element("pre", { class: "scroll", tabindex: "0" }, trace.input.slice(0, 6000))),
    panel("output", output.box),
  ),
  worded("footer", "keys"),
);
translate();
