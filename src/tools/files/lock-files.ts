import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { createFolder } from './create-folder.ts';
import { attempt, errorCode, fileError } from './file-errors.ts';
import type { Lock } from './lock.ts';
import { realPath } from './real-path.ts';
import { lockWaiter } from './wait-for-lock.ts';

export interface Locks {
  /** Whether this real path is still under one of the locks. */
  cover(real: string): boolean;
  release(): void;
}

/** Locks the folder that each path names, creating it if need be, and the folder in which each file really is. */
export async function lockFiles(paths: string[]): Promise<Locks> {
  const named = [...new Set(paths.map(dirname))].map(realFolder);
  const held = new Map<string, Lock>();
  const release = (): void => {
    for (const lock of held.values()) lock.release();
  };
  const waitForLock = lockWaiter();
  // Everyone locks in the same order, so no two can wait for each other.
  for (const folder of [...new Set([...named, ...paths.flatMap(linkedFolder)])].sort()) {
    try {
      held.set(folder, await waitForLock(folder));
    } catch (error) {
      // A link may lead to a folder that this user can only read. Nothing can be staged there either.
      if (errorCode(error) && !named.includes(folder)) continue;
      release();
      throw fileError(error, 'write in', folder);
    }
  }
  return { cover: (real) => Boolean(held.get(dirname(real))?.isHeld()), release };
}

function realFolder(folder: string): string {
  return attempt('write in', resolve(folder), () => {
    createFolder(folder);
    return realPath(folder);
  });
}

/** None where the path leads nowhere or to a device. Reading or writing it then gives the cause. */
function linkedFolder(path: string): string[] {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() === false ? [] : [dirname(realPath(path))];
  } catch {
    return [];
  }
}
