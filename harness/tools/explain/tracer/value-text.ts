// Writes a value as code, up to a length. Unlike util.inspect it stops at that length, so a large argument costs
// no more than a small one. It runs no getter of an object, proxy trap or toString of the program's.
import { inspect, types } from "node:util";

export function isPrimitive(value: unknown): boolean {
  return Object(value) !== value;
}

export function isList(value: unknown): value is unknown[] {
  return (Array.isArray(value) && !types.isProxy(value)) || types.isTypedArray(value);
}

const DEEPEST = 100;
const OPAQUE = { depth: -1, customInspect: false, showProxy: true };

/** The text passes `room` only if the whole does not fit. `work` counts the characters and keys that were handled. */
export function valueText(root: unknown, room: number): { text: string; work: number } {
  const path: unknown[] = [];
  let text = "";
  let keysListed = 0;

  function writeEach<T>(open: string, items: Iterable<T>, writeItem: (item: T) => void, close: string): void {
    text += open;
    let separator = "";
    for (const item of items) {
      if (text.length > room) return;
      text += separator;
      separator = ", ";
      writeItem(item);
    }
    text += close;
  }

  function writeEntry([key, value]: [unknown, unknown]): void {
    write(key);
    text += " => ";
    write(value);
  }

  function writeObject(object: object): void {
    const keys = Object.keys(object);
    keysListed += keys.length;
    const writeProperty = (key: string): void => {
      const property = Object.getOwnPropertyDescriptor(object, key)!;
      text += `${/^[\p{L}\d_$]+$/u.test(key) ? key : JSON.stringify(key)}: `;
      if ("value" in property) write(property.value);
      else text += "[Getter]";
    };
    writeEach("{", keys, writeProperty, "}");
  }

  function write(value: unknown): void {
    if (typeof value === "string") text += JSON.stringify(value.slice(0, room));
    else if (typeof value === "bigint") text += `${value}n`;
    else if (isPrimitive(value)) text += String(value);
    else if (path.includes(value)) text += "[Circular]";
    else if (path.length === DEEPEST) text += "…";
    else {
      path.push(value);
      if (isList(value)) writeEach("[", value, write, "]");
      else if (types.isSet(value)) writeEach("Set {", value, write, "}");
      else if (types.isMap(value)) writeEach("Map {", value, writeEntry, "}");
      else if (
        typeof value === "function" ||
        types.isProxy(value) ||
        types.isDate(value) ||
        types.isRegExp(value)
      )
        text += inspect(value, OPAQUE);
      else writeObject(value as object);
      path.pop();
    }
  }

  write(root);
  return { text, work: text.length + 8 * keysListed };
}
