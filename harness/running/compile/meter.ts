// Samples miss a short peak of memory. Node's probe reports its own; for other languages this small parent
// waits for the program and reports what the kernel counted, which is what judges read too.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stored } from "../../base/files/store.ts";
import { os } from "../run/os/index.ts";
import { optionalTool, runTool } from "../run/tool.ts";
import { toolIdentity, type BuildRequest } from "./cache.ts";

const METER = String.raw`
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv) {
  int status;
  struct rusage used;
  pid_t child = fork();
  if (child == 0) {
    close(3);
    execv(argv[1], argv + 1);
    _exit(127);
  }
  dprintf(3, "metered %d\n", child);
  if (child < 0 || wait4(child, &status, 0, &used) < 0) return 127;
  double seconds = used.ru_utime.tv_sec + used.ru_stime.tv_sec;
  double microseconds = used.ru_utime.tv_usec + used.ru_stime.tv_usec;
  dprintf(3, "usage %.1f %ld\n", seconds * 1000 + microseconds / 1000, used.ru_maxrss);
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}
`;

/** Nothing where it cannot be built. Memory is then sampled, and marked as that. */
export async function buildMeter({ cacheFolder, signal }: BuildRequest): Promise<string | undefined> {
  const compiler = os.takesMeter ? optionalTool(["gcc", "clang"]) : undefined;
  if (compiler === undefined) return undefined;
  const make = async (folder: string): Promise<boolean> => {
    writeFileSync(join(folder, "meter.c"), METER);
    const argv = [compiler, "-O1", join(folder, "meter.c"), "-o", join(folder, "meter")];
    return (await runTool(argv, signal)).succeeded;
  };
  // Some systems ship gcc without the C library's headers.
  const { folder, facts: isBuilt } = await stored([toolIdentity(compiler), METER], make, {
    cacheFolder,
    isCurrent: Boolean,
  });
  return isBuilt ? join(folder, "meter") : undefined;
}
