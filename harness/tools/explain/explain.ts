// Explains one program: chooses its picture and input, traces it, and makes the page.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { Fault, asFault } from "../../base/core/fault.ts";
import { languageOf } from "../../base/core/languages.ts";
import { sha256 } from "../../base/files/hash.ts";
import { builtScript, shown } from "../../base/files/paths.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { asHelper } from "../../running/compile/build.ts";
import { bundle } from "../../running/compile/bundler.ts";
import { openTrial } from "../../verdict/judge/trial.ts";
import { isTraceable } from "./instrument.ts";
import { recordTrace, type Recorded } from "./record.ts";
import { defaultInput, isVariant, loadPicture, type PictureFile } from "./subject.ts";

export const PICTURE_TIMEOUT_MS = 10_000;

export interface ExplainOptions {
  input?: string;
  /** Traces the library's functions too. */
  library?: boolean;
}

export interface Explanation extends Recorded {
  picture?: PictureFile;
  /** Why the program's picture would not draw this input. */
  declined?: string;
  /** The program uses the library, which was not traced. */
  hidesLibrary: boolean;
}

async function refusalOf(picture: PictureFile, input: string): Promise<string | undefined> {
  try {
    await picture.guard(PICTURE_TIMEOUT_MS, () => picture.exported.start(input));
    return undefined;
  } catch (error) {
    return asFault(error)
      .message.split("\n")[0]
      .replace(/^(.*?: )?Error: /, "");
  }
}

export async function explain(
  problem: Problem,
  source: string,
  options: ExplainOptions,
): Promise<Explanation> {
  if (languageOf(source) !== "node")
    throw new Fault(`explain traces TypeScript and JavaScript only, not ${shown(source)}.`);
  const ownPicture = await loadPicture(problem, source);
  const input = options.input ?? (await defaultInput(problem, ownPicture));
  const declined = ownPicture && (await refusalOf(ownPicture, input));
  const picture = declined === undefined ? ownPicture : undefined;
  const trial = await openTrial(problem, { solution: source, runOnly: true });
  const heading = problem.isLone ? [] : [[problem.id, problem.settings.title].filter(Boolean).join(" ")];
  const request = { title: [...heading, basename(source)].join(" · "), input, picture: picture?.exported };

  const usesLibrary = trial.program.inputs.some(
    (file) => isTraceable(file, true) && !isTraceable(file, false),
  );
  // A picture may draw the library's calls, and a variant that does not recurse itself is there to show them.
  let withLibrary = options.library === true || picture !== undefined;
  let recorded = await recordTrace(trial, { ...request, withLibrary });
  if (usesLibrary && !withLibrary && recorded.trace.calls.length === 0 && isVariant(problem, source)) {
    withLibrary = true;
    recorded = await recordTrace(trial, { ...request, withLibrary });
  }
  return { ...recorded, picture, declined, hidesLibrary: usesLibrary && !withLibrary };
}

export const PAGE_MARK = '<meta name="generator" content="tsjudge">';

/** In a script these can occur only inside strings, where the escape means the same. */
function inScript(code: string): string {
  return code.replace(/<(?=\/script|!--)/gi, "\\x3C");
}

/** The one self-contained file. Everything of the user's travels as JSON and is shown as text. */
export async function pageOf({ trace, picture }: Explanation, korean: boolean): Promise<string> {
  const pictureCode = picture && (await asHelper(bundle(picture.program.source, "page"))).code;
  const built = (name: "page.js" | "page.css"): string => readFileSync(builtScript(name), "utf8");
  const json = JSON.stringify(trace).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="${korean ? "ko" : "en"}" data-run="${sha256([json])}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
${PAGE_MARK}
<title>tsjudge explain</title>
<style>${built("page.css")}</style>
</head>
<body>
<script type="application/json" id="trace">${json}</script>
<script>${inScript(pictureCode ?? "var pictureModule = {};")}</script>
<script>${inScript(built("page.js"))}</script>
</body>
</html>
`;
}
