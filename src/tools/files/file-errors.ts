import { sep } from 'node:path';
import { CannotRun } from '../../core/errors.ts';

const IS_WINDOWS = sep === '\\';

const HELD_OPEN = 'another program, such as Excel or an editor, seems to have it open; close it there and try again';
const NO_PERMISSION = 'permission is denied; change its permissions or choose another place';
const DISK_FULL = 'the disk is full; free some space and try again';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder; check the path',
  EISDIR: 'it is a folder, where a file should be; move the folder away',
  ENOTDIR: 'part of that path is a file, not a folder; check the path',
  EEXIST: 'a file of that name is in the way; choose another place',
  ELOOP: 'its symbolic links form a loop; correct them',
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  EBUSY: IS_WINDOWS ? HELD_OPEN : 'it is in use, or is mounted on its own; close what has it open, or mount its folder',
  EROFS: 'the disk is read-only; choose another place',
  ENOSPC: DISK_FULL,
  EDQUOT: DISK_FULL,
  EFBIG: 'it would pass the largest file size allowed here; raise that limit',
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** Turns an error from the operating system into a message for the user. Returns any other error unchanged. */
export function fileError(error: unknown, action: string, path: string): unknown {
  const code = errorCode(error);
  if (!code) return error;
  const { syscall, message } = error as NodeJS.ErrnoException;
  // Windows answers "access denied" when a file that is open is to be replaced.
  const isHeldOpen = IS_WINDOWS && code === 'EPERM' && syscall === 'rename';
  return new CannotRun(`cannot ${action} ${path}: ${isHeldOpen ? HELD_OPEN : (CAUSES[code] ?? message)}`);
}

/** Runs an operation on a file, and turns a failure into a message for the user. */
export function attempt<Result>(action: string, path: string, work: () => Result): Result {
  try {
    return withRetries(work);
  } catch (error) {
    throw fileError(error, action, path);
  }
}

/**
 * Retries the work for a second on Windows, which briefly refuses access to a name that is being deleted, and to a file
 * that another program, such as a virus scanner, has open.
 */
export function withRetries<Result>(work: () => Result): Result {
  for (let triesLeft = IS_WINDOWS ? 40 : 0; ; triesLeft--) {
    try {
      return work();
    } catch (error) {
      if (triesLeft === 0 || !['EPERM', 'EACCES', 'EBUSY'].includes(errorCode(error) ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 25);
    }
  }
}

/** Returns undefined if the work fails. It is for a failure that needs no message. */
export function unlessItFails<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
