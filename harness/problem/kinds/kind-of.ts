import { once } from "../../base/core/once.ts";
import { profileOf } from "../../base/core/settings.ts";
import { fileCalled, type Problem } from "../workspace/problem.ts";
import { batchKind } from "./batch.ts";
import type { Kind } from "./kind.ts";

async function choose(problem: Problem): Promise<Kind> {
  const { settings, folder } = problem;
  if (settings.interactive || settings.interactor || fileCalled(folder, "interactor"))
    return (await import("./interactive/interactive.ts")).interactiveKind(problem);
  const name = profileOf(settings).function;
  return name ? (await import("./function/function.ts")).functionKind(problem, name) : batchKind(problem);
}

/** Builds the problem's checker or interactor, once for each time that the problem is loaded. */
export function kindOf(problem: Problem): Promise<Kind> {
  return once(problem, "kind", async () => {
    const kind = await choose(problem);
    const { unsupported = [] } = problem.settings;
    const obstacle = `${problem.id} cannot be judged as its package says: ${unsupported.join("; ")}. To judge it anyway, remove "unsupported" from problem.json.`;
    return unsupported.length === 0 ? kind : { ...kind, obstacle };
  });
}
