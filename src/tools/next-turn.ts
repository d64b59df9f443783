/** Lets signals and timers run in the middle of work that never waits. node:timers/promises would slow every start. */
export function nextTurn(): Promise<void> {
  return new Promise((resume) => setImmediate(resume));
}
