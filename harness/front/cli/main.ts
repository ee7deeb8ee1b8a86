import { reportError } from "./errors.ts";
import { exitOnSignals } from "./terminal.ts";
import { runCommand } from "./program.ts";

const words = process.argv.slice(2);
// Until a verb says otherwise: an early end must never look like a pass.
process.exitCode = 2;
exitOnSignals();
process.on("uncaughtException", (error) => process.exit(reportError(error, words)));
void runCommand(words).then((status) => (process.exitCode = status));
