// What would go wrong with a bundle after it is submitted, even on a path that no case reaches.
import { isBuiltin } from "node:module";
import type { AnyNode } from "acorn";
import type { Place } from "../core/account.ts";
import { sourceSize, type Profile } from "../core/profiles.ts";
import type { Objection } from "./objection.ts";
import { lacks } from "../compile/node-versions.ts";
import { factsOf, type ScriptFacts, type Use } from "./script-facts.ts";
import type { Submission } from "./submission.ts";
import { typeCheck, type Diagnostic } from "../compile/type-check.ts";

type Locate = (node: AnyNode) => Place | undefined;

const MOST_TYPE_WARNINGS = 10;

const REPLACEMENTS: Record<string, string> = {
  ".at": "items[items.length - 1]",
  ".toSorted": "[...items].sort(…)",
  ".toReversed": "[...items].reverse()",
  ".toSpliced": "a copy and splice",
  ".with": "a copy and an assignment",
  ".findLast": "[...items].reverse().find(…)",
  structuredClone: "rows.map((row) => [...row]) for a grid",
};

function missingBuiltIns(
  facts: ScriptFacts,
  profile: Profile,
  locate: Locate,
  diagnostics: Diagnostic[] | undefined,
): Objection[] {
  return facts.uses.flatMap(({ name, node, guarded }): Objection[] => {
    if (!lacks(profile.nodeVersion, name) || facts.polyfills.has(name)) return [];
    const place = locate(node);
    const method = /^\.(\w+)/.exec(name)?.[1];
    // The script has a method of this name too, so only the types can tell whose this one is.
    const mayBeOwn = method !== undefined && facts.ownMembers.has(method);
    const confirmed = diagnostics?.some(
      (each) =>
        each.missingMethod === method && each.place.file === place?.file && each.place.line === place.line,
    );
    if (mayBeOwn && confirmed === false) return [];
    const advice = name in REPLACEMENTS ? ` Use ${REPLACEMENTS[name]}.` : "";
    const message = `${name.replace(/^\./, "")} does not exist in ${profile.name}'s Node ${profile.nodeVersion}.${advice}`;
    return [{ severity: guarded || (mayBeOwn && !confirmed) ? "warning" : "error", message, place }];
  });
}

function leftImports({ uses, computedImports }: ScriptFacts, profile: Profile, locate: Locate): Objection[] {
  const isPackage = ({ name, node }: Use): boolean =>
    node.type === "CallExpression" &&
    name.startsWith("node:") &&
    !isBuiltin(name) &&
    !lacks(profile.nodeVersion, name);
  return [...uses.filter(isPackage), ...computedImports].flatMap(({ name, node, guarded }) => {
    const place = locate(node);
    const what =
      name === "" ? "An import whose name is computed" : `The import of "${name.slice("node:".length)}"`;
    const message = `${what} cannot be inlined, and the judge gets only this one file. Use a plain import statement.`;
    // With no place, it is in a helper of esbuild's own.
    return place ? [{ severity: guarded ? "warning" : "error", message, place }] : [];
  });
}

function risks({ uses, strings }: ScriptFacts, locate: Locate): Objection[] {
  const warn = (node: AnyNode, message: string): Objection => ({
    severity: "warning",
    message,
    place: locate(node),
  });
  const objections = strings
    .filter(({ text }) => /^(\.?\/)?dev\/stdin$/.test(text))
    .map(({ text, node }) =>
      warn(
        node,
        `"${text}" is denied on some BOJ problems and missing on Windows judges. readFileSync(0) works everywhere.`,
      ),
    );

  // lib/writer.ts takes over standard output, and then nothing is lost.
  const hasWriter = uses.some(
    ({ name, node }) => name === "process.on" && /[\\/]lib[\\/]writer\.ts$/.test(locate(node)?.file ?? ""),
  );
  const prints = uses.some(({ name }) => name === "console.log" || name === "process.stdout");
  const exit = uses.findLast(({ name }) => name === "process.exit");
  if (exit && prints && !hasWriter) {
    objections.push(
      warn(
        exit.node,
        "process.exit() after console.log cuts the output short where it is a pipe. Let the program end, or import lib/writer.ts.",
      ),
    );
  }
  return objections;
}

function typeErrors(diagnostics: Diagnostic[] | undefined): Objection[] {
  if (!diagnostics)
    return [{ severity: "warning", message: "tsc could not run, so types were not checked." }];
  // What follows a missing method has no type, and errors about that would only bury the cause.
  if (diagnostics.some(({ missingMethod }) => missingMethod)) return [];
  const errors = diagnostics.filter(({ place }) => /(?<!\.d)\.[cm]?ts$/i.test(place.file));
  const objections = errors.slice(0, MOST_TYPE_WARNINGS).map(({ place, message }): Objection => ({
    severity: "warning",
    message: `type error: ${message}`,
    place,
  }));
  if (errors.length > MOST_TYPE_WARNINGS)
    objections.push({
      severity: "warning",
      message: `… and ${errors.length - MOST_TYPE_WARNINGS} more type errors.`,
    });
  return objections;
}

export async function inspect(
  { code, toSource, inputs, entry }: Submission,
  profile: Profile,
): Promise<Objection[]> {
  const locate: Locate = ({ loc }) => toSource(loc!.start.line, loc!.start.column + 1);
  const facts = factsOf(code);
  const diagnostics = await typeCheck(
    inputs.filter((path) => !/[\\/]node_modules[\\/]|\.json$/.test(path) || path === entry),
    profile.nodeVersion,
  );
  const objections = [
    ...missingBuiltIns(facts, profile, locate, diagnostics),
    ...leftImports(facts, profile, locate),
    ...risks(facts, locate),
    ...typeErrors(diagnostics),
  ];

  const { size, unit } = profile.sourceLimit;
  if (sourceSize(code, profile) > size) {
    const message = `The bundle has ${sourceSize(code, profile)} ${unit}s, over ${profile.name}'s source limit of ${size}.`;
    objections.push({ severity: "error", message, place: { file: entry, line: 1 } });
  }
  return [
    ...new Map(
      objections.map((objection) => [JSON.stringify([objection.place, objection.message]), objection]),
    ).values(),
  ];
}
