// Printing for your own eyes. `bundle` removes every call, arguments included, so give it no work that the
// solution needs, such as `debug(queue.pop())`.

/** Prints the values to standard error, as console.log would show them. The verdict does not see them. */
export function debug(...values: unknown[]): void {
  console.error(...values);
}
