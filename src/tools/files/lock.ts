import { lstatSync, rmdirSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { CannotRun } from '../../core/errors.ts';
import { withRetries } from './file-errors.ts';
import { makeFolder } from './paths.ts';
import { stagedFiles } from './replace-files.ts';

// A lock is an empty folder whose date its holder keeps fresh. Every release must agree on its name and on these times.

const REFRESH_MS = 1000;
const STALE_MS = 5000;

export interface Lock {
  /** A process that was suspended can find that its lock has been taken over. */
  isHeld(): boolean;
  release(): void;
}

const held = new Set<Lock>();

/** The folder's lock, unless a live process has it. */
export function tryLock(folder: string): Lock | undefined {
  const path = lockPath(folder);
  if (makeFolder(path)) return hold(path);
  if (isStale(path)) takeAway(folder);
  return undefined;
}

export function lockPath(folder: string): string {
  return join(folder, '.hangman.lock');
}

/** For a process that exits in the middle of its work. */
export function releaseLocks(): void {
  for (const lock of held) lock.release();
}

function hold(path: string): Lock {
  let date: number | undefined;
  const refresh = (): void => {
    utimesSync(path, new Date(), new Date());
    date = dateOf(path);
  };
  const ifHeld = (work: () => void): void => {
    try {
      if (lock.isHeld()) work();
    } catch {
      // The lock goes stale, and the next command takes it over.
    }
  };
  refresh();
  const timer = setInterval(() => ifHeld(refresh), REFRESH_MS).unref();
  const lock: Lock = {
    isHeld: () => dateOf(path) === date,
    release() {
      clearInterval(timer);
      held.delete(lock);
      ifHeld(() => rmdirSync(path));
    },
  };
  held.add(lock);
  return lock;
}

/** Of two processes that meet a stale lock together, the second would delete the first's new one: hence the guard. */
function takeAway(folder: string): void {
  const guard = `${lockPath(folder)}-guard`;
  if (!makeFolder(guard)) {
    if (isStale(guard)) remove(guard);
    return;
  }
  try {
    if (isStale(lockPath(folder))) [...stagedFiles(folder), lockPath(folder)].forEach(remove);
  } finally {
    remove(guard);
  }
}

/** A date in the future, left when a clock is put back, would otherwise hold until it came. */
function isStale(path: string): boolean {
  return Math.abs(Date.now() - (dateOf(path) ?? Date.now())) > STALE_MS;
}

function dateOf(path: string): number | undefined {
  return withRetries(() => lstatSync(path, { throwIfNoEntry: false }))?.mtimeMs;
}

function remove(path: string): void {
  try {
    withRetries(() => rmSync(path, { recursive: true, force: true }));
  } catch {
    throw new CannotRun(`cannot remove what a stopped command left behind; delete ${path} and try again`);
  }
}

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
