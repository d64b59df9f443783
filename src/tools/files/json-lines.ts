// A JSON Lines file holds one JSON value on each line. The game history and the arena's log are such files.
import { appendFileSync, closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { dirname } from 'node:path';
import { attempt } from './file-errors.ts';
import { createFolder } from './paths.ts';

/** Returns undefined for a line that is not JSON. A schema then refuses it like any other wrong value. */
export function parseJsonLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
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
      // If a crash cut the last line short, the new line must not be joined to it.
      appendFileSync(file, `${endsMidLine(file) ? '\n' : ''}${JSON.stringify(value)}\n`);
    } finally {
      closeSync(file);
    }
  });
}

function endsMidLine(file: number): boolean {
  const { size } = fstatSync(file);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(file, last, 0, 1, size - 1) === 1 && last.toString() !== '\n';
}
