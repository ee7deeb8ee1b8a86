// A clock that a busy machine does not move: the CPU time of this process, and of the programs that it has run.
let programsMs = 0;

export function addWork(cpuMs: number): void {
  programsMs += cpuMs;
}

export function workMs(): number {
  const { user, system } = process.cpuUsage();
  return programsMs + (user + system) / 1000;
}
