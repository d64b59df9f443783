import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lockSync } from 'proper-lockfile';
import { CannotRun } from '../../core/errors.ts';
import { errorCode, fileError } from './file-errors.ts';

const STALE_MS = 5000;
const PATIENCE_MS = 120_000;

type Release = () => void;

/** Creates the folder if need be, and waits for its lock. */
export async function lockFolder(folder: string): Promise<Release> {
  try {
    createFolder(folder);
    return await waitForLock(folder);
  } catch (error) {
    throw fileError(error, 'write in', resolve(folder));
  }
}

/** A lock that a killed process left behind is taken over once it is stale. */
async function waitForLock(folder: string): Promise<Release> {
  const path = join(folder, '.hangman.lock');
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(10 + Math.random() * 50)) {
    // Two processes that meet a stale lock together can both take it over, so only one at a time may try.
    const releaseGuard = tryLock(`${path}-guard`);
    try {
      const release = releaseGuard && tryLock(path);
      if (release) return release;
    } finally {
      releaseGuard?.();
    }
  }
  throw new CannotRun(
    `${folder} is still locked; wait for the other hangman command, or delete ${path} if none is running`,
  );
}

function tryLock(path: string): Release | undefined {
  let lost = false;
  try {
    // Losing the lock is not fatal here: a transaction writes only if the file is still what it read.
    const release = lockSync(path, {
      lockfilePath: path,
      realpath: false,
      stale: STALE_MS,
      update: 1000,
      onCompromised() {
        lost = true;
      },
    });
    return () => {
      if (!lost) release();
    };
  } catch (error) {
    if (errorCode(error) === 'ELOCKED') return undefined;
    throw error;
  }
}

/** Node's recursive mkdir never returns where a file system answers "no such file" for a parent that exists. */
function createFolder(folder: string): void {
  if (existsSync(folder) || dirname(folder) === folder) return;
  createFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  }
}
