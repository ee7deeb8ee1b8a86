import { TESTED_VERSIONS, installRuntime } from "./runtimes.ts";

for (const version of TESTED_VERSIONS) console.log(installRuntime(version));
