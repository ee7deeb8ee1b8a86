import { listOf } from "./lists.ts";

/** The order of removal, as BOJ prints it. Each turn steps K - 1 places on among those who are left. */
export function removalOrder({ n, k }: { n: number; k: number }): string {
  const circle = listOf(n, (index) => index + 1);
  const removed: number[] = [];
  for (let place = 0; circle.length > 0;) {
    place = (place + k - 1) % circle.length;
    removed.push(...circle.splice(place, 1));
  }
  return `<${removed.join(", ")}>`;
}
