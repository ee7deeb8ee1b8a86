export type Language = "node" | "cpp" | "python" | "java";

/** Where a problem has several solution files, the first kind here is the one judged. */
export const EXTENSIONS: Record<string, Language> = {
  ".ts": "node",
  ".mts": "node",
  ".cts": "node",
  ".js": "node",
  ".mjs": "node",
  ".cjs": "node",
  ".cpp": "cpp",
  ".cc": "cpp",
  ".cxx": "cpp",
  ".py": "python",
  ".java": "java",
  ".c": "cpp",
};

export function languageOf(fileName: string): Language | undefined {
  return EXTENSIONS[fileName.slice(fileName.lastIndexOf(".")).toLowerCase()];
}
