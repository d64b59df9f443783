import type { TextFile } from './text-file.ts';
/** Lets signals and timers run in the middle of work that never waits. node:timers/promises would slow every start. */
export function yieldToEventLoop(): Promise<void> {
  return new Promise((resume) => setImmediate(resume));
}

/** Lets the event loop run between batches, to show progress, keep a lock fresh and answer Ctrl-C. */
export function reportProgress(file: TextFile, reached: number): Promise<void> {
  file.onProgress?.(file.path, reached / file.text.length);
  return yieldToEventLoop();
}
