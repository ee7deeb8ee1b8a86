import type { Command } from "commander";
import { Fault } from "../../../base/core/fault.ts";
import { counted } from "../../../base/core/units.ts";
import type { ExitCode } from "../../../base/core/verdict.ts";
import { userPath } from "../../../base/files/paths.ts";
import { loadProblem } from "../../../problem/workspace/resolve.ts";
import { verifyEntry, verify, type VerifyItem } from "../../../tools/verify/verify.ts";
import { accountText } from "../../report/account.ts";
import { indented, padded, paint } from "../../report/style.ts";
import { existingFile, type CommonFlags } from "../call.ts";
import { IDS } from "../flags.ts";
import { chooseProblems } from "../choose.ts";
import { outputScreen } from "../terminal.ts";

const ENTRY_FILE = /[\\/]catalog[\\/](boj|programmers)[\\/]\d+\.ts$/;

export function declare(command: Command): void {
  command
    .description("check a problem's own tests, or an entry in catalog/")
    .argument(...IDS)
    .option("--update", "first record the hashes of the large cases as they are now");
}

export async function main(
  selectors: string[],
  flags: CommonFlags & { update?: boolean },
): Promise<ExitCode> {
  const screen = outputScreen();
  const statuses: ExitCode[] = [];
  function report({ subject, status, detail }: VerifyItem): void {
    statuses.push(status);
    const [first, ...more] = accountText(detail).split("\n");
    screen.print(
      `  ${status === 0 ? paint("green", "ok  ") : paint("red", "FAIL")}  ${padded(subject, 30)}  ${first}`,
    );
    if (more.length > 0) screen.print(indented(more.join("\n"), " ".repeat(8)));
  }

  const entries = selectors.filter((typed) => ENTRY_FILE.test(userPath(typed)));
  const others = selectors.filter((typed) => !entries.includes(typed));
  const onStart = (subject: string): void => screen.status(`checking ${subject}`);
  const subjects = [
    ...entries.map((typed) => ({ name: typed, items: () => verifyEntry(existingFile("verify", typed)) })),
    ...(entries.length > 0 && others.length === 0 ? [] : chooseProblems(others, flags)).map((choice) => ({
      name: choice.id,
      items: () => verify(loadProblem(choice.workspace, choice.id), flags.update ?? false, onStart),
    })),
  ];
  for (const { name, items } of subjects) {
    screen.print(paint("bold", name));
    try {
      for await (const item of items()) report(item);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      report({ subject: "problem", status: 2, detail: error.account });
    }
  }
  screen.print(
    `${statuses.filter((status) => status === 0).length} of ${counted(statuses.length, "check")} passed`,
  );
  return Math.max(...statuses) as ExitCode;
}
