import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { errorCode } from './file-errors.ts';

/** Where a file is, or would be if it were written, once every link is followed. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
  }
  const folder = realpathSync.native(dirname(path));
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return join(folder, basename(path));
  const target = readlinkSync(path);
  // `join` would cancel a ".." against the name before it, which may itself be a link.
  return realPath(isAbsolute(target) ? target : folder + sep + target);
}
