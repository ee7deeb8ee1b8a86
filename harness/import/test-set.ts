import { Fault } from "../core/fault.ts";
import { MB, byteSize } from "../core/units.ts";

/** A folder or zip of test files. Its names are labels only, and never become paths on disk. */
export interface TestSet {
  /** With forward slashes, and without junk. */
  sizes: Map<string, number>;
  /** Entries that are neither file nor folder. */
  links: string[];
  /** Where the entry's bytes can be read, after unpacking them to `spare` if need be. */
  locate(name: string, spare: string): Promise<string>;
  close(): void;
}

const LARGEST_FILE = 1024 * MB;
export const LARGEST_SET = 4096 * MB;

export function checkSizes(label: string, sizes: number[]): void {
  const total = sizes.reduce((sum, size) => sum + size, 0);
  if (total > LARGEST_SET)
    throw new Fault(
      `${label} holds ${byteSize(total)} of tests; the limit is ${byteSize(LARGEST_SET)}. Import it in parts.`,
    );
  if (sizes.some((size) => size > LARGEST_FILE))
    throw new Fault(`${label} holds a file over the limit of ${byteSize(LARGEST_FILE)}.`);
}
