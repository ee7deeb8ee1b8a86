// The one self-contained file. Everything of the user's travels as JSON and is shown as text.
import { readFileSync } from "node:fs";
import { sha256 } from "../../base/files/hash.ts";
import { builtScript } from "../../base/files/paths.ts";
import type { Trace } from "./trace.ts";

export const PAGE_MARK = '<meta name="generator" content="tsjudge">';

/** In a script these can occur only inside strings, where the escape means the same. */
function inScript(code: string): string {
  return code.replace(/<(?=\/script|!--)/gi, "\\x3C");
}

export function pageHtml(trace: Trace, pictureCode: string | undefined, korean: boolean): string {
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
