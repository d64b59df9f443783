import { CannotRun } from '../../core/errors.ts';
import { type Lock, lockPath, tryLock } from './lock.ts';

const QUIET_MS = 1000;
const PATIENCE_MS = 120_000;

let announce: ((folder: string) => void) | undefined;

/** Returns the function that waits for a folder's lock. All of its calls count as one wait. */
export function lockWaiter(): (folder: string) => Promise<Lock> {
  const started = Date.now();
  let announced = false;
  return async (folder) => {
    for (;;) {
      const lock = tryLock(folder);
      if (lock) return lock;
      const waited = Date.now() - started;
      if (waited > PATIENCE_MS) {
        const advice = `wait for the other hangman command, or delete ${lockPath(folder)} if none is running`;
        throw new CannotRun(`${folder} is still locked; ${advice}`);
      }
      if (waited > QUIET_MS && !announced) {
        announced = true;
        announce?.(folder);
      }
      await new Promise((resume) => setTimeout(resume, 10 + Math.random() * 50));
    }
  };
}

/** The listener is told, once, of each wait that passes a second. */
export function onLongWait(listener: (folder: string) => void): void {
  announce = listener;
}
