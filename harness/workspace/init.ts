import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createFile } from "../files/disk.ts";
import { jsonText } from "../files/json.ts";
import { dependencyFolder, packageFile } from "../files/package-files.ts";
import { SCHEMA_FILE, copyMissing } from "./create.ts";
import { workspaceAt } from "./workspace.ts";

const TYPES = ".tsjudge/types";

const TSCONFIG = {
  compilerOptions: {
    target: "es2022",
    lib: ["es2022"],
    module: "preserve",
    moduleDetection: "force",
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    typeRoots: [`./${TYPES}/node_modules/@types`],
    types: ["node"],
    paths: { tsjudge: [`./${TYPES}/tsjudge/index.ts`] },
  },
  include: ["problems"],
};

const SETTINGS_FILES = {
  "tsconfig.json": jsonText(TSCONFIG),
  ".gitignore": "dist/\nnode_modules/\n",
  ".gitattributes": "# Fixtures are data: Git must not touch their line endings.\nfixtures/** -text\n",
};

/** These copies are ours, unlike everything else in a workspace, so they are replaced. */
function refreshEditorTypes(folder: string): void {
  const nodeTypes = dependencyFolder("@types/node");
  rmSync(folder, { recursive: true, force: true });
  cpSync(nodeTypes, join(folder, "node_modules", "@types", "node"), { recursive: true });
  cpSync(dependencyFolder("undici-types", nodeTypes), join(folder, "node_modules", "undici-types"), {
    recursive: true,
  });
  copyMissing(packageFile("harness", "api"), join(folder, "tsjudge"));
}

/** Adds what is missing and returns the new files. `kept` are settings files that the user already had. */
export function initWorkspace(root: string): { created: string[]; kept: string[] } {
  const { cacheFolder } = workspaceAt(root);
  const shipped = (path: string): boolean => /^(lib|_template|11729)\//.test(path) || path === SCHEMA_FILE;
  const created = [
    ...copyMissing(packageFile("problems"), join(root, "problems"), shipped),
    ...copyMissing(packageFile("fixtures", "11729"), join(root, "fixtures", "11729")),
  ];
  const kept: string[] = [];
  for (const [name, content] of Object.entries(SETTINGS_FILES))
    (createFile(join(root, name), content) ? created : kept).push(join(root, name));
  createFile(join(cacheFolder, ".gitignore"), "*\n");
  refreshEditorTypes(join(root, TYPES));
  return { created, kept };
}
