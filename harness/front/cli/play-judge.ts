// The person at the terminal, or a pipe, takes the interactor's place.
import { paint } from "../report/style.ts";
import type { RunOptions } from "../../running/run/execute.ts";
import { echoTo, errorScreen } from "./terminal.ts";

export function playedByUser(): Pick<RunOptions, "wire" | "echo"> {
  if (process.stdin.isTTY)
    errorScreen().print(
      paint(
        "dim",
        "There is no interactor, so you are the judge: type each reply, then Enter. Ctrl-C stops.",
      ),
    );
  let inputEnded = false;
  return {
    echo: { stderr: echoTo(process.stderr) },
    wire: {
      connect({ stdin, stdout, exited }) {
        process.stdin.once("end", () => (inputEnded = true)).pipe(stdin);
        stdout.on("data", echoTo(process.stdout)).resume();
        void exited.then(() => process.stdin.unpipe(stdin).destroy());
      },
      // A person may think for as long as they like.
      onActivity: () => (inputEnded ? undefined : "excused"),
    },
  };
}
