// Rewrites a built JavaScript program so that the user's own code reports to a runtime loaded ahead of it.
// `explain` and the checked run both work this way. No verdict or time ever comes from such a program.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse, type AnyNode, type Program as Tree } from "acorn";
import MagicString from "magic-string";
import type { Place } from "../../base/core/account.ts";
import { withScratch } from "../../base/files/scratch.ts";
import type { Program } from "../../running/run/program.ts";
import { mapperOf, programMapper, type Mapper } from "../../running/run/source-map.ts";

export interface Parsed {
  code: string;
  tree: Tree;
  /** Where a node was written; nothing for the bundler's own helpers. */
  placeOf: (node: AnyNode) => Place | undefined;
}

export interface Rewriting extends Parsed {
  script: MagicString;
}

export interface Rewritten {
  code: string;
  toSource: Mapper;
}

export function parseProgram(program: Program, toUserSource: Mapper = programMapper(program)): Parsed {
  const code = readFileSync(program.artifact, "utf8");
  const tree = parse(code, {
    ecmaVersion: "latest",
    allowReturnOutsideFunction: true,
    locations: true,
    preserveParens: true,
  });
  return { code, tree, placeOf: ({ loc }) => toUserSource(loc!.start.line, loc!.start.column + 1) };
}

export function rewrite(program: Program, edit: (rewriting: Rewriting) => void): Rewritten {
  const toUserSource = programMapper(program);
  const parsed = parseProgram(program, toUserSource);
  const script = new MagicString(parsed.code);
  edit({ ...parsed, script });

  const toBuilt = mapperOf(script.generateMap({ hires: "boundary", source: "built" }).toString());
  return {
    code: script.toString(),
    toSource(line, column) {
      const built = toBuilt(line, column);
      return built && toUserSource(built.line, built.column);
    },
  };
}

/** Lends the rewritten program, which loads `runtime` first. That finds `plan` in plan.json beside the script. */
export function withRewritten<T>(
  program: Program,
  { code, toSource }: Rewritten,
  runtime: string,
  plan: unknown,
  use: (program: Program) => Promise<T>,
): Promise<T> {
  return withScratch((folder) => {
    const artifact = join(folder, "rewritten.cjs");
    writeFileSync(artifact, code);
    writeFileSync(join(folder, "plan.json"), JSON.stringify(plan ?? null));
    return use({ ...program, artifact, toSource, preloads: [...(program.preloads ?? []), runtime] });
  });
}
