import fc from "fast-check";

fc.configureGlobal({ seed: 11729, numRuns: 200 });
