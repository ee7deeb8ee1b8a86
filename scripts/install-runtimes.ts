import which from "which";
import { TESTED_VERSIONS, installRuntime } from "./runtimes.ts";
import { installWindows } from "./under-wine.ts";

for (const version of TESTED_VERSIONS) console.log(installRuntime(version));
if (which.sync("wine", { nothrow: true })) installWindows();
