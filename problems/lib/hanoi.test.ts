import { expect, test } from "vitest";
import { hanoiMoves } from "./hanoi.ts";

const naive = (disks, from, spare, to) =>
  disks === 0
    ? ""
    : `${naive(disks - 1, from, to, spare)}${from} ${to}\n${naive(disks - 1, spare, from, to)}`;

test.each([0, 1, 2, 3, 10])("the moves of %i disks agree with plain recursion", (disks) => {
  expect(Buffer.from(hanoiMoves(disks)).toString()).toBe(naive(disks, 1, 2, 3));
});
