export type Value = string | number | bigint;

export type Translations = Record<string, (...values: Value[]) => string>;
