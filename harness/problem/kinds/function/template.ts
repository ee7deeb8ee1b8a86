// The solution that a function problem starts with.
const HEADING = "// The judge calls this function and compares what it returns. Printing is not judged.";

function typeOf(values: unknown[]): string {
  if (values.length > 0 && values.every(Array.isArray)) return `${typeOf(values.flat())}[]`;
  const types = [...new Set(values.map((value) => typeof value))];
  return types.length === 1 && types[0] !== "object" ? types[0] : "unknown";
}

/** `columns` has the examples' values for each parameter, and last for the result. */
export function functionTemplate(
  name: string,
  isTyped: boolean,
  parameters?: string[],
  columns: unknown[][] = [],
): string {
  const typed = (index: number): string => (isTyped && parameters ? `: ${typeOf(columns.at(index)!)}` : "");
  const list = (parameters ?? []).map((parameter, index) => parameter + typed(index)).join(", ");
  const advice = parameters
    ? ""
    : "// Paste the page's table of examples into the verb `add`, and its parameters are filled in.\n";
  return `${HEADING}\n${advice}function ${name}(${list})${typed(-1)} {\n  throw new Error("Write the solution.");\n}\n`;
}
