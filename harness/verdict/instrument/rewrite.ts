// Rewrites a built JavaScript program so that the user's own code reports to a runtime loaded ahead of it.
// `explain` and the checked run both work this way. No verdict or time ever comes from such a program.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import MagicString from "magic-string";
import { withScratch } from "../../base/files/scratch.ts";
import { Script, type Mapped } from "../../running/compile/script.ts";
import type { Program } from "../../running/run/program.ts";
import { mapperOf, programMapper } from "../../running/run/stack.ts";

export const REWRITTEN_FILE = "rewritten.cjs";

export function scriptOf(program: Program): Script {
  return new Script({ code: readFileSync(program.artifact, "utf8"), toSource: programMapper(program) });
}

export class Rewriting<Parsed extends Script = Script> {
  readonly edits: MagicString;

  constructor(readonly script: Parsed) {
    this.edits = new MagicString(script.code);
  }

  /** Its places still lead to the user's files. */
  result(): Mapped {
    const toUnedited = mapperOf(this.edits.generateMap({ hires: "boundary", source: "built" }).toString());
    return {
      code: this.edits.toString(),
      toSource: (line, column) => {
        const place = toUnedited(line, column);
        return place && this.script.toSource(place.line, place.column);
      },
    };
  }
}

/** Lends the rewritten program, which loads `runtime` first. That finds `plan` in plan.json beside the script. */
export function withRewritten<T>(
  program: Program,
  { code, toSource }: Mapped,
  runtime: string,
  plan: unknown,
  use: (program: Program) => Promise<T>,
): Promise<T> {
  return withScratch((folder) => {
    const artifact = join(folder, REWRITTEN_FILE);
    writeFileSync(artifact, code);
    writeFileSync(join(folder, "plan.json"), JSON.stringify(plan ?? null));
    return use({ ...program, artifact, toSource, preloads: [...(program.preloads ?? []), runtime] });
  });
}
