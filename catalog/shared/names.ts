/** A word of small letters that no other number has: the number in base 26. */
export function nameOf(serial: number): string {
  return serial.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[Number(digit)]);
}
