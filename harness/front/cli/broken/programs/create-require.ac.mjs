import { createRequire } from "node:module";
console.log(2 * createRequire(import.meta.url)("fs").readFileSync(0, "utf8"));
