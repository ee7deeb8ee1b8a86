// Text that is JSON, or nearly.

const STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/y;

/**
 * Splits `text` where `separator` matches a character outside all quotes and brackets.
 * It stops at a closing bracket that closes nothing.
 */
export function splitOutside(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let [start, at, depth] = [0, 0, 0];
  for (; at < text.length; at++) {
    STRING.lastIndex = at;
    if (STRING.test(text)) at = STRING.lastIndex - 1;
    else if ("([{".includes(text[at])) depth++;
    else if (")]}".includes(text[at]) && --depth < 0) break;
    else if (depth === 0 && separator.test(text[at])) {
      parts.push(text.slice(start, at));
      start = at + 1;
    }
  }
  return [...parts, text.slice(start, at)];
}

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
