// The type errors that can matter in a run. Running ignores types, so nothing else would show them.
import { typeCheck, type Diagnostic } from "../../running/compile/type-check.ts";
import type { Finding } from "../../base/core/account.ts";
import { isLibraryFile } from "../../base/files/source.ts";
import { say } from "../../base/core/language.ts";

const TYPESCRIPT = /(?<!\.d)\.[cm]?ts$/i;

/** The compiler's numbers for the errors that stand for something going wrong in the run. */
const TELLING = new Set(
  Object.values({
    noSuchName: [2304, 2552],
    noSuchProperty: [2339, 2551],
    usedBeforeDeclaration: [2448, 2449],
    tooFewArguments: [2554, 2555],
    notCallable: [2348, 2349, 2351],
    wrongOperands: [2362, 2363, 2365],
    neverEqual: [2367, 2839, 2845],
    wrongType: [2322, 2345],
    noReturn: [2355],
  }).flat(),
);

/** These types show that the compiler knew too little, and not that the code is wrong. */
const MERE_STRICTNESS =
  /\| (undefined|null)\b|'(undefined|null|unknown|never(\[\])*|\{\}|object)'|\[\]' is not .* '\[/;

function canMatter({ code, message, place }: Diagnostic): boolean {
  const isUsers = TYPESCRIPT.test(place.file) && !isLibraryFile(place.file);
  return isUsers && TELLING.has(code) && !MERE_STRICTNESS.test(message);
}

export async function typeErrors(files: string[], signal?: AbortSignal): Promise<Finding[]> {
  if (!files.some((file) => TYPESCRIPT.test(file) && !isLibraryFile(file))) return [];
  const diagnostics = await typeCheck(files, signal);
  return (diagnostics ?? [])
    .filter(canMatter)
    .map(({ place, message }) => ({
      kind: "type-error",
      place,
      message: say.typeError`type error: ${message}`,
    }));
}
