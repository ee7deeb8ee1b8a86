import { readFileSync } from "node:fs";
import { SourceMap, type SourceMapPayload, type SourceMapping } from "node:module";
import { isFile } from "../../base/files/disk.ts";
import type { Program } from "./program.ts";

/** From a line and column of built code, counted from 1, to the user's file. */
export type Mapper = NonNullable<Program["toSource"]>;

export function mapperOf(map: string): Mapper {
  const sourceMap = new SourceMap(JSON.parse(map) as SourceMapPayload);
  return (line, column) => {
    const { originalSource, originalLine, originalColumn } = sourceMap.findEntry(
      line - 1,
      column - 1,
    ) as Partial<SourceMapping>;
    return originalSource
      ? { file: originalSource, line: originalLine! + 1, column: originalColumn! + 1 }
      : undefined;
  };
}

export function programMapper(program: Program): Mapper {
  if (program.toSource) return program.toSource;
  const mapFile = `${program.artifact}.map`;
  return isFile(mapFile)
    ? mapperOf(readFileSync(mapFile, "utf8"))
    : (line, column) => ({ file: program.source, line, column });
}
