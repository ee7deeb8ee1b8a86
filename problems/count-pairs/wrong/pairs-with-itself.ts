// A number is counted as seen before it looks for partners, so half of the target pairs with itself.
// verdict: WA on halves
export function solution(numbers: number[], target: number): number {
  const seen = new Map<number, number>();
  let pairs = 0;
  for (const number of numbers) {
    seen.set(number, (seen.get(number) ?? 0) + 1);
    pairs += seen.get(target - number) ?? 0;
  }
  return pairs;
}
