// Solves x = remainders[i] mod moduli[i] for every i at once, in BigInts.
// Constraints: safe integers or BigInts. The moduli are positive, and may share factors.
// Cost: O(n log m) BigInt operations.
import { toBigInt } from "../bounds.ts";
import { solveLinear } from "./extended-gcd.ts";

/** The solutions are remainder + k × modulus, with the remainder in 0..modulus - 1. Undefined if there are none. */
export function chineseRemainder(
  remainders: ArrayLike<number | bigint>,
  moduli: ArrayLike<number | bigint>,
): { remainder: bigint; modulus: bigint } | undefined {
  if (remainders.length !== moduli.length) {
    throw new RangeError(`There are ${remainders.length} remainders for ${moduli.length} moduli`);
  }
  let remainder = 0n;
  let modulus = 1n;
  for (let index = 0; index < moduli.length; index++) {
    const m = toBigInt(moduli[index]);
    if (m < 1n) throw new RangeError(`The modulus ${m} is not positive`);
    const step = solveLinear(modulus, m, toBigInt(remainders[index]) - remainder);
    if (!step) return undefined;
    remainder += modulus * step.x;
    modulus *= step.dx;
  }
  return { remainder, modulus };
}
