/** "09:30" in minutes, or "01:02:03" in seconds. */
export function timeOf(clock: string): number {
  return clock.split(":").reduce((time, part) => time * 60 + Number(part), 0);
}

/** Minutes as "09:30"; or, with three parts, seconds as "01:02:03". */
export function clockOf(time: number, parts = 2): string {
  if (parts === 1) return String(time).padStart(2, "0");
  return `${clockOf(Math.floor(time / 60), parts - 1)}:${clockOf(time % 60, 1)}`;
}
