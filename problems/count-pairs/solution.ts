// A function problem. Given up to 200,000 numbers, each within ±1,000,000, and a target within ±2,000,000,
// return how many pairs of positions hold numbers that add up to the target.
//
// Each number pairs with every earlier one that completes the sum, so it is enough to count those seen so far.
// The `export` is optional, and `bundle` leaves it out.
export function solution(numbers: number[], target: number): number {
  const seen = new Map<number, number>();
  let pairs = 0;
  for (const number of numbers) {
    pairs += seen.get(target - number) ?? 0;
    seen.set(number, (seen.get(number) ?? 0) + 1);
  }
  return pairs;
}
