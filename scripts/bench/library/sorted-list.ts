// "0 x" adds x, "1 x" prints its ceiling or -1, and "2 x" deletes one copy of it.
import { readInt } from "../../../problems/lib/reader.ts";
import { SortedList } from "../../../problems/lib/sorted-list.ts";
import { print } from "../../../problems/lib/writer.ts";

const list = new SortedList<number>();
for (let count = readInt(); count > 0; count--) {
  const kind = readInt();
  const value = readInt();
  if (kind === 0) list.add(value);
  else if (kind === 1) print(list.ceiling(value) ?? -1);
  else list.delete(value);
}
