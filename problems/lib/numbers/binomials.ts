// Tables of binomial coefficients.
import { checkIndex, checkSize } from "../bounds.ts";
import { inverseMod, mod, mulMod } from "../modular.ts";

/** For n up to and including `limit`, modulo a prime above `limit` and below 2^31. O(limit), then O(1) a call. */
export class Binomials {
  private readonly prime: number;
  private readonly factorials: Int32Array;
  private readonly inverses: Int32Array;

  constructor(limit: number, prime: number) {
    checkSize(limit);
    if (!(prime > limit && prime < 2 ** 31)) {
      throw new RangeError(`The modulus ${prime} is not a prime above ${limit} and below 2^31`);
    }
    this.prime = prime;
    const factorials = (this.factorials = new Int32Array(limit + 1));
    const inverses = (this.inverses = new Int32Array(limit + 1));
    factorials[0] = 1;
    for (let n = 1; n <= limit; n++) factorials[n] = mulMod(factorials[n - 1], n, prime);
    inverses[limit] = inverseMod(factorials[limit], prime);
    for (let n = limit; n > 0; n--) inverses[n - 1] = mulMod(inverses[n], n, prime);
  }

  factorial(n: number): number {
    checkIndex(n, this.factorials.length, "number");
    return this.factorials[n];
  }

  /** The ways to line up k of n things: 0 if k is negative or above n. */
  arrange(n: number, k: number): number {
    if (k < 0 || k > n) return 0;
    checkIndex(k, n + 1, "count");
    return mulMod(this.factorial(n), this.inverses[n - k], this.prime);
  }

  /** The ways to choose k of n things: 0 if k is negative or above n. */
  choose(n: number, k: number): number {
    return k < 0 || k > n ? 0 : mulMod(this.arrange(n, k), this.inverses[k], this.prime);
  }
}

/** rows[n][k] for k ≤ n ≤ limit, modulo any m. Without m they are exact, which they can be up to n = 56. O(limit²). */
export function pascalTriangle(limit: number, m?: number): number[][] {
  checkSize(limit);
  if (m === undefined && limit > 56) throw new RangeError("Binomials pass 2^53 after n = 56: give a modulus");
  const modulus = m ?? Number.MAX_SAFE_INTEGER;
  const rows = [[mod(1, modulus)]];
  for (let n = 1; n <= limit; n++) {
    const above = rows[n - 1];
    const row = [...above, above[0]];
    for (let k = 1; k < n; k++) {
      const excess = above[k - 1] - modulus + above[k];
      row[k] = excess < 0 ? excess + modulus : excess;
    }
    rows.push(row);
  }
  return rows;
}
