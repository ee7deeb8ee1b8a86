// Whatever is not imitated exactly is refused. That is remembered, because the program may catch the throw.
export const gaps = { wasRefused: false };

export function refuse(): never {
  gaps.wasRefused = true;
  throw new Error("not simulated");
}

/** A prototype that refuses the members that are `named`, or else to give any that `base` lacks. */
export function lacking<T extends object>(base: T, named?: (key: string) => boolean): T {
  const isGap = (key: string | symbol): boolean =>
    typeof key === "string" && (named?.(key) ?? !(key in base || key === "__esModule"));
  return new Proxy(base, {
    get: (_, key, receiver) => (isGap(key) ? refuse() : Reflect.get(base, key, receiver)),
    set: (_, key, ...rest) => (named && isGap(key) ? refuse() : Reflect.set(base, key, ...rest)),
    has: (_, key) => (isGap(key) ? refuse() : key in base),
  });
}
