import { existsSync, lstatSync, mkdirSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { errorCode, unlessItFails, withRetries } from './file-errors.ts';

export const NO_HOME = 'this user has no home folder to keep files in; set HOME, or name a puzzle set with --data';

/**
 * Creates a folder and its parents. Node's recursive mkdir is not used, because it never returns on a file system that
 * answers "no such file" for a parent that exists.
 */
export function createFolder(folder: string, inheritedMode?: number): void {
  if (existsSync(folder) || dirname(folder) === folder) return;
  // The XDG specification says that the user's own folder, and any that is made on the way to it, is private.
  const mode = resolve(folder) === findUserFolder() ? 0o700 : inheritedMode;
  createFolder(dirname(folder), mode);
  makeFolder(folder, mode);
}

/** Creates one folder. Returns false if the name is already taken. */
export function makeFolder(path: string, mode?: number): boolean {
  try {
    withRetries(() => mkdirSync(path, { mode }));
    return true;
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false;
    throw error;
  }
}

/** Follows every symbolic link, and returns where the file is, or where it would be created. */
export function realPath(path: string): string {
  try {
    return followLinks(path);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
  }
  const folder = followLinks(dirname(path));
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return join(folder, basename(path));
  const target = readlinkSync(path);
  // `join` would cancel a ".." against the name before it, which may itself be a link.
  return realPath(isAbsolute(target) ? target : folder + sep + target);
}

function followLinks(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    // On some Windows drives, such as RAM disks, the system's own call fails with this code for any path.
    if (errorCode(error) === 'EISDIR') return realpathSync(path);
    throw error;
  }
}

/** Returns a file's path from the top of its git repository, with forward slashes. Outside one, `root` is the top. */
export function pathInRepository(path: string, root: string): string {
  return relative(findRepository(resolve(path, '..')) ?? root, path).replaceAll(sep, '/');
}

function findRepository(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : findRepository(dirname(folder));
}

/** Returns the folder for the user's own puzzles and history. It need not exist yet. */
export function findUserFolder(): string | undefined {
  return unlessItFails(() => {
    // The library asks for the home folder as it loads, which fails with no HOME and no account.
    const { default: envPaths } = require('env-paths') as typeof import('env-paths');
    const { data } = envPaths('hangman', { suffix: '' });
    // The XDG specification says to ignore a relative XDG_DATA_HOME, and the library does not.
    return isAbsolute(data) ? data : resolve(homedir(), '.local/share/hangman');
  });
}
