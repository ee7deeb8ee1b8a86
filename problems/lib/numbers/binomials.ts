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
    this.factorials = factorialsUpTo(limit, prime);
    this.inverses = inverseFactorialsUpTo(limit, inverseMod(this.factorials[limit], prime), prime);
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

function factorialsUpTo(limit: number, prime: number): Int32Array {
  const table = new Int32Array(limit + 1);
  for (let n = 0, value = 1; n <= limit; value = mulMod(value, ++n, prime)) table[n] = value;
  return table;
}

function inverseFactorialsUpTo(limit: number, last: number, prime: number): Int32Array {
  const table = new Int32Array(limit + 1);
  for (let n = limit, value = last; n >= 0; value = mulMod(value, n--, prime)) table[n] = value;
  return table;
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
