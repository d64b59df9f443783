// A JSON Lines file holds one JSON value on each line. The game history and the arena's log are such files.
import { appendFileSync, closeSync, fstatSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { CannotRun } from '../../core/errors.ts';
import { attempt, errorCode, fileError, unlessItFails } from './file-errors.ts';
import { createFolder } from './paths.ts';

/** This holds over half a million lines, and is well under the longest text that Node can hold. */
const MOST_MEBIBYTES = 256;

/** A file that does not exist yet is empty. */
export function readJsonLinesFile(path: string): Buffer {
  try {
    if (statSync(path).size <= MOST_MEBIBYTES * 2 ** 20) return readFileSync(path);
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return Buffer.alloc(0);
    throw fileError(error, 'read', path);
  }
  throw new CannotRun(`${path} is over the limit of ${MOST_MEBIBYTES} MiB; move its oldest lines to another file`);
}

/** Returns undefined for a line that is not JSON. A schema then refuses it like any other wrong value. */
export function parseJsonLine(line: string): unknown {
  return unlessItFails(() => JSON.parse(line));
}

/**
 * Adds a line to the file, and creates the file and its folder if needed. The line is added in one write, so two
 * processes need no lock. The function is synchronous, so that it works while the process exits.
 */
export function appendJsonLine(path: string, value: unknown): void {
  attempt('write', path, () => {
    createFolder(dirname(path));
    const file = openSync(path, 'a+');
    try {
      const [{ size }, first, last] = [fstatSync(file), Buffer.alloc(2), Buffer.from('\n')];
      readSync(file, first, { position: 0 });
      // Lines are written as UTF-8. In a file that an editor has saved as UTF-16, they could never be read.
      if (getBOMEncoding(first)) throw new CannotRun(`cannot add to ${path}, because it is UTF-16; save it as UTF-8`);
      readSync(file, last, { position: Math.max(0, size - 1) });
      // If a crash cut the last line short, the new line must not be joined to it.
      appendFileSync(file, `${last.toString() === '\n' ? '' : '\n'}${JSON.stringify(value)}\n`);
    } finally {
      closeSync(file);
    }
  });
}
