export function solution(numbers: number[], target: number): number {
  let pairs = 0;
  for (let second = 0; second < numbers.length; second++)
    for (let first = 0; first < second; first++) if (numbers[first] + numbers[second] === target) pairs++;
  return pairs;
}
