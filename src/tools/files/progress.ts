import type { TextFile } from './text-file.ts';

/**
 * Lets signal handlers and timers run during long work. Loading node:timers/promises for this would slow every start.
 */
export function yieldToEventLoop(): Promise<void> {
  return new Promise((resume) => setImmediate(resume));
}

/** Reports how much of a file has been read. It also yields, so that a lock stays fresh and Ctrl-C is answered. */
export function reportProgress(file: TextFile, reached: number): Promise<void> {
  file.onProgress?.(file.path, reached / file.text.length);
  return yieldToEventLoop();
}
