// A lock is an empty folder. Its holder renews its date every second, so a lock with an old date has no live holder.
// Different releases may share a set, so the lock's name, REFRESH_MS and STALE_MS must never change.
import { lstatSync, rmdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { CannotRun } from '../../core/errors.ts';
import { attempt, errorCode, fileError, unlessItFails, withRetries } from './file-errors.ts';
import { createFolder, makeFolder, realPath } from './paths.ts';
import { stagedFiles } from './replace-files.ts';

const REFRESH_MS = 1000;
const STALE_MS = 5000;
const ANNOUNCE_AFTER_MS = 1000;
const GIVE_UP_AFTER_MS = 120_000;

interface Lock {
  /** This turns false if the lock is taken over, which can happen while the process is suspended. */
  isHeld(): boolean;
  release(): void;
}

interface Locks {
  /** Tells whether the file at this real path is still under one of the locks. */
  protects(real: string): boolean;
  release(): void;
}

const heldLocks = new Set<Lock>();
let announceWait: ((folder: string) => void) | undefined;

/** Sets the listener that is told of each wait that lasts over a second. */
export function onLongWait(listener: (folder: string) => void): void {
  announceWait = listener;
}

/** Releases every lock. It is for a process that exits in the middle of its work. */
export function releaseLocks(): void {
  for (const lock of heldLocks) lock.release();
}

/** Locks the folder of each path, creating it if necessary. For a symbolic link, it also locks the folder linked to. */
export async function lockFiles(paths: string[]): Promise<Locks> {
  const named = [...new Set(paths.map(dirname))].map(realFolder);
  const held = new Map<string, Lock>();
  const release = (): void => {
    for (const lock of held.values()) lock.release();
  };
  // One wait covers all the folders, so it is announced once and has one time limit.
  const started = Date.now();
  let announce = announceWait;
  const waitForLock = async (folder: string): Promise<Lock> => {
    for (let lock = tryLock(folder); ; lock = tryLock(folder)) {
      if (lock) return lock;
      if (Date.now() - started > GIVE_UP_AFTER_MS) {
        const advice = `wait for the other hangman command, or delete ${lockPath(folder)} if none is running`;
        throw new CannotRun(`${folder} is still locked; ${advice}`);
      }
      if (Date.now() - started > ANNOUNCE_AFTER_MS) {
        announce?.(folder);
        announce = undefined;
      }
      await new Promise((resume) => setTimeout(resume, 10 + Math.random() * 50));
    }
  };
  // Every process locks folders in the same order, which prevents a deadlock.
  for (const folder of [...new Set([...named, ...paths.flatMap(linkedFolder)])].sort()) {
    try {
      held.set(folder, await waitForLock(folder));
    } catch (error) {
      // A link may lead to a folder that this user can only read. It needs no lock, as nothing can be written there.
      if (errorCode(error) && !named.includes(folder)) continue;
      release();
      throw fileError(error, 'write in', folder);
    }
  }
  return { protects: (real) => Boolean(held.get(dirname(real))?.isHeld()), release };
}

function realFolder(folder: string): string {
  return attempt('write in', resolve(folder), () => {
    createFolder(folder);
    return realPath(folder);
  });
}

/** Returns the folder that really holds the file. A broken path or a device has none; reading it then says why. */
function linkedFolder(path: string): string[] {
  const isDevice = (): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() === false;
  return unlessItFails(() => (isDevice() ? [] : [dirname(realPath(path))])) ?? [];
}

/** Takes the folder's lock if it is free. A stale lock is removed, so that the next try can succeed. */
export function tryLock(folder: string): Lock | undefined {
  const path = lockPath(folder);
  if (makeFolder(path)) return holdLock(path);
  if (isStale(path)) removeStaleLock(folder);
  return undefined;
}

function lockPath(folder: string): string {
  return join(folder, '.hangman.lock');
}

function holdLock(path: string): Lock {
  let date = dateOf(path);
  const refresh = (): void => {
    utimesSync(path, new Date(), new Date());
    date = dateOf(path);
  };
  // If the work fails, the lock goes stale, and the next command takes it over.
  const ifHeld = (work: () => void): unknown => unlessItFails(() => lock.isHeld() && work());
  const timer = setInterval(() => ifHeld(refresh), REFRESH_MS).unref();
  const lock: Lock = {
    isHeld: () => dateOf(path) === date,
    release() {
      clearInterval(timer);
      heldLocks.delete(lock);
      ifHeld(() => rmdirSync(path));
    },
  };
  // Some network shares refuse to set a date. The lock then keeps the one that it was made with.
  ifHeld(refresh);
  heldLocks.add(lock);
  return lock;
}

/**
 * A second folder, the guard, lets only one process at a time remove a stale lock. Without it, the slower of two
 * processes would delete the new lock of the faster one.
 */
function removeStaleLock(folder: string): void {
  const guard = `${lockPath(folder)}-guard`;
  if (!makeFolder(guard)) {
    if (isStale(guard)) remove(guard);
    return;
  }
  try {
    // Another process may have replaced the stale lock with its own before this one got the guard.
    if (isStale(lockPath(folder))) [...stagedFiles(folder), lockPath(folder)].forEach(remove);
  } finally {
    remove(guard);
  }
}

/** A date in the future counts as stale too. It is left behind when a clock is put back. */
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
