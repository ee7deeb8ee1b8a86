// Charges the samples of a V8 profile to lines of the user's own code.
//
// V8 gives the line of each sample, and counts most built-ins to the line that called them. But of the frames
// above it gives only the functions. So for a sample in the library or in Node, the calling line is looked up
// by name among the calls in the nearest function of the user's.
import type { Profiler } from "node:inspector";
import type { AnyNode } from "acorn";
import type { Place } from "../../base/core/account.ts";
import { isLibraryFile } from "../../base/files/source.ts";
import { isFunction } from "../instrument/functions.ts";
import type { Path, Script } from "../../running/compile/script.ts";
import { calledName, dottedName, isLoop } from "./syntax.ts";

export interface Charge {
  place: Place;
  samples: number;
  /** How many of those were in a function of the library. */
  inLibrary: number;
  /** The last word of each call on the line. */
  calls: Set<string>;
}

interface Call {
  name: string;
  line: number;
  /** The function that it is in, or the program. */
  scope: AnyNode;
  loop?: AnyNode;
}

/** All lines are those of the built script. */
interface Outline {
  userLines: Map<number, Place>;
  userCalls: Call[];
  /** The name of the library's function at each of its lines. */
  owners: Map<number, string>;
  /** For each name, the library's functions that call it. */
  callers: Map<string, Set<string>>;
}

/** As it is called: a constructor goes by the name of its class. */
function functionName(path: Path): string {
  for (const node of path.toReversed()) {
    if (node.type === "MethodDefinition" && node.kind !== "constructor") return dottedName(node.key);
    if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration") return node.id?.name ?? "";
    if (node === path[2] && node.type === "VariableDeclarator") return dottedName(node.id);
  }
  return "";
}

function outlineOf(script: Script): Outline {
  const outline: Outline = { userLines: new Map(), userCalls: [], owners: new Map(), callers: new Map() };
  script.walk((node, path) => {
    const place = script.placeOf(node);
    const isUsers = place !== undefined && !isLibraryFile(place.file);
    const { line } = node.loc!.start;
    if (isUsers && !outline.userLines.has(line))
      outline.userLines.set(line, { file: place.file, line: place.line });
    if (!isUsers && !outline.owners.has(line)) outline.owners.set(line, functionName(path));
    if (node.type !== "CallExpression" && node.type !== "NewExpression") return;
    const name = calledName(node);
    if (isUsers) {
      const scope = path.findLast(isFunction) ?? script.tree;
      const loop = path.slice(path.indexOf(scope)).findLast(isLoop);
      outline.userCalls.push({ name, line: node.callee.loc!.end.line, scope, loop });
    } else
      outline.callers.set(name, (outline.callers.get(name) ?? new Set<string>()).add(functionName(path)));
  });
  return outline;
}

function spans({ loc }: AnyNode, line: number): boolean {
  return loc!.start.line <= line && line <= loc!.end.line;
}

/** The calls that can have led from `caller` to the frames called `names`, which are outermost first. */
function callsLeadingTo(names: string[], caller: Profiler.ProfileNode, outline: Outline): Call[] {
  const { lineNumber, columnNumber } = caller.callFrame;
  const isTop = lineNumber === 0 && columnNumber === 0;
  const nearby = outline.userCalls.filter(({ scope }) =>
    scope.type === "Program" ? isTop : !isTop && scope.loc!.start.line === lineNumber + 1,
  );
  // Inlining hides frames, of the library and of the user alike. A Set's loop also visits what is added to it.
  const reaching = new Set(names[0] === "consoleCall" ? ["log", "error", "warn"] : names);
  for (const name of reaching) for (const each of outline.callers.get(name) ?? []) reaching.add(each);
  const searches = [nearby, outline.userCalls].flatMap((calls) => [
    calls.filter(({ name }) => name === names[0]),
    calls.filter(({ name }) => name !== "" && reaching.has(name)),
  ]);
  return searches.find((calls) => calls.length > 0) ?? [];
}

/** Of several calls of one name, the busier loop is the likelier. */
function likelihood({ loop, line }: Call, caller: Profiler.ProfileNode): number {
  const near = (caller.positionTicks ?? []).filter((each) =>
    loop ? spans(loop, each.line) : each.line === line,
  );
  return near.reduce((sum, { ticks }) => sum + ticks, loop ? 1 : 0.01);
}

/** No name leads to a function that the library calls through a variable, such as its default comparator. */
function withShares(lines: Charge[], unplaced: number): Charge[] {
  const placed = lines.reduce((sum, { inLibrary }) => sum + inLibrary, 0);
  return lines.map((line) => {
    const share = placed > 0 ? (unplaced * line.inLibrary) / placed : 0;
    return { ...line, samples: line.samples + share, inLibrary: line.inLibrary + share };
  });
}

/** `script` is how the URL of the program's own frames ends. */
export function charges(nodes: Profiler.ProfileNode[], parsed: Script, script: string): Charge[] {
  const outline = outlineOf(parsed);
  const charged = new Map<string, Charge>();
  let unplaced = 0;
  function charge(line: number, samples: number, isInLibrary: boolean): void {
    const place = outline.userLines.get(line);
    if (!place) return;
    const key = `${place.line} ${place.file}`;
    const entry = charged.get(key) ?? { place, samples: 0, inLibrary: 0, calls: new Set() };
    charged.set(key, entry);
    entry.samples += samples;
    if (isInLibrary) entry.inLibrary += samples;
    for (const call of outline.userCalls) if (call.line === line) entry.calls.add(call.name);
  }
  function chargeCaller(
    caller: Profiler.ProfileNode,
    names: string[],
    samples: number,
    isInLibrary: boolean,
  ): void {
    const calls = callsLeadingTo(names, caller, outline);
    if (calls.length === 0 && isInLibrary) unplaced += samples;
    const weights = calls.map((call) => likelihood(call, caller));
    const total = weights.reduce((a, b) => a + b, 0);
    calls.forEach(({ line }, index) => charge(line, (samples * weights[index]) / total, isInLibrary));
  }

  const byId = new Map(nodes.map((node) => [node.id, node]));
  const pending: { node: Profiler.ProfileNode; caller?: Profiler.ProfileNode; names: string[] }[] = [
    { node: nodes[0], names: [] },
  ];
  for (const { node, ...above } of pending) {
    const { url, lineNumber, columnNumber, functionName: name } = node.callFrame;
    const isInScript = url.endsWith(script);
    const isUsers = isInScript && (lineNumber + columnNumber === 0 || outline.userLines.has(lineNumber + 1));
    const { caller, names } = isUsers
      ? { caller: node, names: [] }
      : { ...above, names: [...above.names, name] };
    for (const id of node.children ?? []) pending.push({ node: byId.get(id)!, caller, names });
    if (!caller) continue;
    if (!isInScript && node.hitCount) chargeCaller(caller, names, node.hitCount, false);
    for (const { line, ticks } of isInScript ? (node.positionTicks ?? []) : []) {
      if (outline.userLines.has(line)) charge(line, ticks, false);
      else chargeCaller(caller, [...names, outline.owners.get(line) ?? ""], ticks, true);
    }
  }
  return withShares([...charged.values()], unplaced).toSorted((a, b) => b.samples - a.samples);
}
