export type Value = string | number | bigint | undefined;

export type Translations = Record<string, (...values: Value[]) => string>;
