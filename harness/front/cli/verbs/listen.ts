import type { Command } from "commander";
import type { ExitCode } from "../../../base/core/verdict.ts";
import { receive } from "../../../tools/import/receive.ts";
import { listen } from "../../../tools/import/server.ts";
import { labelledAccount } from "../../report/account.ts";
import { labelled } from "../../report/style.ts";
import { commandLine, type CommonFlags } from "../call.ts";
import { openWorkspace } from "../choose.ts";
import { wholeNumber } from "../flags.ts";
import { describeError } from "../errors.ts";
import { onFirstInterrupt } from "../interrupt.ts";
import { outputScreen } from "../terminal.ts";

export function declare(command: Command): void {
  command
    .description("receive problems from the Competitive Companion browser extension")
    .option("--port <n>", "a port that the extension sends to", wholeNumber(0, 65_535), 10_043);
}

export async function main(flags: CommonFlags & { port: number }): Promise<ExitCode> {
  const workspace = openWorkspace(flags);
  const screen = outputScreen();
  const port = await listen(flags.port, {
    onRefusal: (reason) => screen.print(labelled("warning", `Refused ${reason}.`)),
    onDelivery(delivery) {
      try {
        const { problem, summary, notes } = receive(workspace, delivery);
        const details = [
          ...notes.map((note) => labelled("note", note)),
          commandLine("watch", [problem.id], flags),
        ];
        screen.print([summary, ...details].join("\n  "));
      } catch (error) {
        screen.print(labelledAccount("error", describeError(error)));
      }
    },
  });
  screen.print(
    `Listening on localhost:${port}. Click Competitive Companion's + on a problem or contest page. Ctrl-C stops.`,
  );
  await new Promise<void>(onFirstInterrupt);
  return process.exit(0);
}
