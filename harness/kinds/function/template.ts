/** The solution.ts that a new function problem starts with. */
export const FUNCTION_TEMPLATE = `// The judge calls this function and compares what it returns. Printing is not judged.
// Give it the parameters of the problem's page, then paste the page's example table into the verb \`add\`.
function solution(numbers: number[]): number {
  return numbers.length;
}
`;
