import { Fault } from "../../core/fault.ts";
import { counted } from "../../core/units.ts";
import type { ExitCode } from "../../core/verdict.ts";
import { harmless, indented, padded, paint } from "../../report/style.ts";
import type { Item } from "../../verify/item.ts";
import { verify } from "../../verify/verify.ts";
import { loadProblem, selectProblems } from "../../workspace/problem.ts";
import { openWorkspace, type CommonFlags } from "../call.ts";
import { outputScreen } from "../terminal.ts";

export async function main(
  selectors: string[],
  flags: CommonFlags & { update?: boolean },
): Promise<ExitCode> {
  const workspace = openWorkspace(flags);
  const screen = outputScreen();
  const statuses: ExitCode[] = [];
  function report({ subject, status, detail }: Item): void {
    statuses.push(status);
    const [first, ...more] = harmless(detail).split("\n");
    screen.print(
      `  ${status === 0 ? paint(screen, "green", "ok  ") : paint(screen, "red", "FAIL")}  ${padded(harmless(subject), 30)}  ${first}`,
    );
    if (more.length > 0) screen.print(indented(more.join("\n"), " ".repeat(8)));
  }

  for (const id of selectProblems(workspace, selectors)) {
    screen.print(paint(screen, "bold", harmless(id)));
    try {
      const items = verify(loadProblem(workspace, id), flags.update ?? false, (subject) =>
        screen.status(`checking ${harmless(subject)}`),
      );
      for await (const item of items) report(item);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      report({ subject: "problem", status: 2, detail: error.message });
    }
  }
  screen.print(
    `${statuses.filter((status) => status === 0).length} of ${counted(statuses.length, "check")} passed`,
  );
  return Math.max(...statuses) as ExitCode;
}
