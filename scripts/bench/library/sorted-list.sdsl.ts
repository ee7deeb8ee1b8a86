// js-sdsl has no multiset, so a map counts the copies.
import { OrderedMap } from "js-sdsl";
import { readInt } from "../../../problems/lib/reader.ts";
import { print } from "../../../problems/lib/writer.ts";

const copies = new OrderedMap<number, number>();
for (let count = readInt(); count > 0; count--) {
  const kind = readInt();
  const value = readInt();
  if (kind === 1) {
    const found = copies.lowerBound(value);
    print(found.equals(copies.end()) ? -1 : found.pointer[0]);
  } else {
    const left = (copies.getElementByKey(value) ?? 0) + (kind === 0 ? 1 : -1);
    if (left > 0) copies.setElement(value, left);
    else copies.eraseElementByKey(value);
  }
}
