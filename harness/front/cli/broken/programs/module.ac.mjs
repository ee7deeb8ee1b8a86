// says: submit the file that `bundle` writes
import { createInterface } from "node:readline";
for await (const line of createInterface({ input: process.stdin })) console.log(2 * line);
