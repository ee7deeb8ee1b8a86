// Every built-in entry, loaded through one build.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import { buildSync } from "esbuild";
import { ROOT } from "../runtimes.ts";

const names = ["boj", "programmers"].flatMap((judge) =>
  readdirSync(join(ROOT, "catalog", judge)).map((file) => `${judge}/${file.replace(/\.ts$/, "")}`),
);
const contents = names.map((name) => `exports["${name}"] = require("./${name}.ts").default;`).join("\n");
const { outputFiles } = buildSync({
  stdin: { contents, resolveDir: join(ROOT, "catalog") },
  platform: "node",
  bundle: true,
  write: false,
});
const loaded = {};
compileFunction(outputFiles[0].text, ["exports", "require"])(loaded, require);

/** Pairs such as ["boj/2178", entry]. */
export const ENTRIES = Object.entries(loaded);
