import type { Command } from "commander";
import type { ExitCode } from "../../../base/core/verdict.ts";
import { receive } from "../../../tools/import/companion.ts";
import { listen } from "../../../tools/import/server.ts";
import { labelledAccount } from "../../report/account.ts";
import { labelled } from "../../report/style.ts";
import { commandLine, type CommonFlags } from "../call.ts";
import { wholeNumber, COMPANION_PORT } from "../flags.ts";
import { openWorkspace } from "../choose.ts";
import { describeError } from "../errors.ts";
import { onFirstInterrupt, outputScreen } from "../terminal.ts";
import type { Workspace } from "../../../problem/workspace/workspace.ts";

/** `tell` hears what to say of each request. Returns the port that was opened. */
export function receiveProblems(
  workspace: Workspace,
  port: number,
  tell: (text: string, received?: { id: string; isFirst: boolean }) => void,
  signal?: AbortSignal,
): Promise<number> {
  return listen(port, {
    signal,
    onRefusal: (reason) => tell(labelled("warning", `Refused ${reason}.`)),
    onDelivery(delivery) {
      try {
        const { problem, summary, notes } = receive(workspace, delivery);
        const text = [summary, ...notes.map((note) => labelled("note", note))].join("\n  ");
        tell(text, { id: problem.id, isFirst: (delivery.batch?.number ?? 1) === 1 });
      } catch (error) {
        tell(labelledAccount("error", describeError(error)));
      }
    },
  });
}

export function declare(command: Command): void {
  command
    .description("receive problems from the Competitive Companion browser extension")
    .option("--port <n>", "a port that the extension sends to", wholeNumber(0, 65_535), COMPANION_PORT);
}

export async function main(flags: CommonFlags & { port: number }): Promise<ExitCode> {
  const screen = outputScreen();
  const port = await receiveProblems(openWorkspace(flags), flags.port, (text, received) =>
    screen.print(received ? `${text}\n  ${commandLine("watch", [received.id], flags)}` : text),
  );
  screen.print(
    `Listening on localhost:${port}. Click Competitive Companion's + on a problem or contest page. Ctrl-C stops.`,
  );
  await new Promise<void>(onFirstInterrupt);
  return process.exit(0);
}
