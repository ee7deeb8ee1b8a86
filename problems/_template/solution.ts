// Also in lib/reader.ts: readInts, readBigInt, readFloat, readWord, readLine and atEnd.
import { readInt } from "../lib/reader.ts";
import { print } from "../lib/writer.ts";

const n = readInt();
print(n);
