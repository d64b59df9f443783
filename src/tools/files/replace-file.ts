import { accessSync, constants, lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { CannotRun } from '../../core/errors.ts';
import { fileError } from './file-errors.ts';
import { readBytes, type TextFile } from './text-file.ts';

/** An atomic write replaces the file without opening it, so the system would not refuse these. */
export function checkWritable(path: string): void {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new CannotRun(`cannot write ${path}: it is not an ordinary file`);
    if (!(stats.mode & 0o222)) throw new CannotRun(`cannot write ${path}: it is read-only; make it writable first`);
    accessSync(path, constants.W_OK);
  } catch (error) {
    throw fileError(error, 'write', path);
  }
}

/** Atomically, and only if the file is still what was read. */
export async function replaceFile(file: TextFile, text: string): Promise<void> {
  // Loaded here so that commands which only read do not pay for it at start-up.
  const { writeFile } = await import('atomically');
  // An editor takes no lock, and a suspended process can lose its own.
  const now = await readBytes(file.path);
  if (now && file.bytes ? !now.equals(file.bytes) : now !== file.bytes) {
    throw new CannotRun(`${file.path} was changed by another program meanwhile, so it was not written; try again`);
  }
  try {
    // Given anything but a stream, the library takes a full disk's partial write for a whole one.
    await writeFile(linkTarget(file.path), Readable.from([text]));
  } catch (error) {
    throw fileError(error, 'write', file.path);
  }
}

/** The library follows a link to a file that exists, but would replace a link to one that does not yet. */
function linkTarget(path: string): string {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats?.isSymbolicLink() ? linkTarget(resolve(realpathSync(dirname(path)), readlinkSync(path))) : path;
}
