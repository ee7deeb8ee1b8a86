import { join, resolve } from "node:path";
import envPaths from "env-paths";

/** A place in the folder for all that tsjudge keeps outside a workspace. */
export function homePath(...parts: string[]): string {
  return join(resolve(process.env.TSJUDGE_HOME || envPaths("tsjudge", { suffix: "" }).data), ...parts);
}
