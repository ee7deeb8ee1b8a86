import type { Command } from "commander";
import { statedLimits } from "../../core/limits.ts";
import { counted, seconds } from "../../core/units.ts";
import type { ExitCode } from "../../core/verdict.ts";
import { shown } from "../../files/paths.ts";
import { storeDelivery, type Delivery } from "../../import/companion.ts";
import { listen } from "../../import/server.ts";
import { labelledAccount } from "../../report/account.ts";
import { labelled } from "../../report/style.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { commandLine, openWorkspace, type CommonFlags } from "../call.ts";
import { wholeNumber } from "../flags.ts";
import { describeError } from "../errors.ts";
import { onFirstInterrupt } from "../interrupt.ts";
import { outputScreen } from "../terminal.ts";

function receive(workspace: Workspace, delivery: Delivery, place: string, flags: CommonFlags): void {
  const screen = outputScreen();
  const { problem, isNew, stored } = storeDelivery(workspace, delivery);
  const { timeLimitMs, memoryLimitMb } = statedLimits(problem.settings);
  const { judge } = problem.settings;
  const samples = counted(stored.filter(({ added }) => added).length, "new sample");
  const title = `${place}${problem.id} ${delivery.settings.title}`.replace(/\s/g, " ");
  screen.print(
    `${title}: ${isNew ? "created" : "kept"} ${shown(problem.folder)}, ${samples}, ${seconds(timeLimitMs)}, ${memoryLimitMb} MB`,
  );

  const note = (text: string): void => screen.print(`  ${labelled("note", text)}`);
  if (delivery.settings.interactive) return note("This problem is interactive, and cannot be judged yet.");
  if (delivery.usesFiles) note("This problem reads a named file; tsjudge gives standard input only.");
  if (isNew && judge === "boj")
    note('If the page says 추가 시간 없음, add "extraTime": false to problem.json.');
  const { timeLimitMs: sentMs = timeLimitMs, memoryLimitMb: sentMb = memoryLimitMb } = delivery.settings;
  if (sentMs !== timeLimitMs || sentMb !== memoryLimitMb)
    note(`The page says ${seconds(sentMs)} and ${sentMb} MB; your problem.json was left as it is.`);
  screen.print(`  ${commandLine("watch", [problem.id], flags)}`);
}

export function declare(command: Command): void {
  command
    .description("receive problems from the Competitive Companion browser extension")
    .option("--port <n>", "a port that the extension sends to", wholeNumber(0, 65_535), 10_043);
}

export async function main(flags: CommonFlags & { port: number }): Promise<ExitCode> {
  const workspace = openWorkspace(flags);
  const screen = outputScreen();
  let batch = { id: "", received: 0 };
  const port = await listen(flags.port, {
    onRefusal: (reason) => screen.print(labelled("warning", `Refused ${reason}.`)),
    onDelivery(delivery) {
      const { id = "", size = 1 } = delivery.batch ?? {};
      batch = { id, received: id === batch.id ? batch.received + 1 : 1 };
      try {
        receive(workspace, delivery, size > 1 ? `[${batch.received}/${size}] ` : "", flags);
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
