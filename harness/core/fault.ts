/** A mistake in the call, the workspace or a checker, not in the solution. Its message names the fix. */
export class Fault extends Error {}

/** Code that came from a `vm` context throws errors that are not `instanceof Error`. */
export function messageOf(error: unknown): string {
  return typeof error === "object" && error !== null && "message" in error
    ? String(error.message)
    : String(error);
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
