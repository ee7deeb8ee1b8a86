import { reportError } from "./errors.ts";
import { exitOnSignals } from "./interrupt.ts";
import { createProgram } from "./program.ts";
import { refuseSwallowedFlags } from "./swallowed-flags.ts";

async function main(words: string[]): Promise<void> {
  // Until a verb says otherwise: an early end must never look like a pass.
  process.exitCode = 2;
  exitOnSignals();
  process.on("uncaughtException", (error) => process.exit(reportError(error, words)));
  try {
    const program = createProgram();
    refuseSwallowedFlags(program, words);
    await program.parseAsync(words, { from: "user" });
  } catch (error) {
    process.exitCode = reportError(error, words);
  }
}

void main(process.argv.slice(2));
