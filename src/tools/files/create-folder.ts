import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { errorCode, patiently } from './file-errors.ts';

/** Node's recursive mkdir never returns where a file system answers "no such file" for a parent that exists. */
export function createFolder(folder: string): void {
  if (existsSync(folder) || dirname(folder) === folder) return;
  createFolder(dirname(folder));
  makeFolder(folder);
}

/** False if the name is taken. */
export function makeFolder(path: string): boolean {
  try {
    patiently(() => mkdirSync(path));
    return true;
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false;
    throw error;
  }
}
