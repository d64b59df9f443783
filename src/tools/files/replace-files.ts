import fs, { type Stats } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { CannotRun } from '../../core/errors.ts';
import { attempt, unlessItFails } from './file-errors.ts';
import { realPath } from './paths.ts';
import type { TextFile } from './text-file.ts';

const STAGED_PREFIX = '.hangman.tmp-';

/** A change replaces the whole text of a file. */
export interface Change {
  file: TextFile;
  text: string;
  /** A backup gets the very bytes of this file, and its permissions. It replaces a symbolic link, never its target. */
  copyOf?: TextFile;
}

interface Replacement extends Change {
  /** This is the path of the file once every symbolic link is followed. */
  real: string;
  staged: string;
}

/** Makes all of the changes or none. It is synchronous, so that no signal handler can run in the middle. */
export function replaceFiles(changes: Change[], isLocked: (real: string) => boolean): void {
  const replacements = changes.map((change) => {
    const { path } = change.file;
    const real = attempt('write', path, () =>
      change.copyOf ? join(realPath(dirname(path)), basename(path)) : realPath(path),
    );
    // A staged file is put beside the real one, because only a rename within one file system is atomic.
    return { ...change, real, staged: join(dirname(real), STAGED_PREFIX + Math.random().toString(36).slice(2)) };
  });
  const replaced: Replacement[] = [];
  try {
    for (const { file, text, copyOf, real, staged } of replacements) {
      attempt('write', file.path, () => stageFile(staged, copyOf?.bytes ?? text, copyOf?.path ?? real));
    }
    // This check must come after staging. A process that takes the lock over after it deletes the staged files, so that
    // the renames below fail.
    for (const { file, real } of replacements) {
      if (attempt('write', file.path, () => isLocked(real) && isUnchanged(file))) continue;
      throw new CannotRun(`${file.path} was changed by another program meanwhile, so it was not written; try again`);
    }
    for (const replacement of replacements) {
      attempt('write', replacement.file.path, () => fs.renameSync(replacement.staged, replacement.real));
      replaced.push(replacement);
    }
  } catch (error) {
    for (const { staged } of replacements) if (fs.existsSync(staged)) fs.rmSync(staged, { force: true });
    for (const replacement of replaced.reverse()) if (isLocked(replacement.real)) restore(replacement);
    throw error;
  }
}

/** Tells whether the file is still as it was read. An editor takes no lock, so it may have saved the file since. */
function isUnchanged({ path, bytes }: TextFile): boolean {
  return fs.existsSync(path) ? Boolean(bytes?.equals(fs.readFileSync(path))) : !bytes;
}

function restore({ file: { path, bytes }, real, staged }: Replacement): void {
  attempt('undo the half-made change to', path, () => {
    if (!bytes) return fs.rmSync(real);
    stageFile(staged, bytes, real);
    fs.renameSync(staged, real);
  });
}

/** Writes the new content to a temporary file with the owner, group and mode of the real file, and syncs it to disk. */
function stageFile(staged: string, content: string | Buffer, real: string): void {
  const old = fs.statSync(real, { throwIfNoEntry: false });
  const descriptor = fs.openSync(staged, 'wx', old ? 0o600 : 0o666);
  try {
    fs.writeFileSync(descriptor, content);
    if (old) copyAccess(descriptor, old, real);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Lists the staged files that a killed process left in the folder. */
export function stagedFiles(folder: string): string[] {
  return fs.readdirSync(folder).flatMap((name) => (name.startsWith(STAGED_PREFIX) ? join(folder, name) : []));
}

/**
 * Refuses a file that may not be written. The system would not refuse it, because a rename never opens the old file.
 */
export function checkWritable(path: string): void {
  attempt('write', path, () => {
    const stats = fs.statSync(path);
    if (!stats.isFile()) throw new CannotRun(`cannot write ${path}: it is not an ordinary file`);
    if (!(stats.mode & 0o222)) throw new CannotRun(`cannot write ${path}: it is read-only; make it writable first`);
    fs.accessSync(path, fs.constants.W_OK);
  });
}

function copyAccess(descriptor: number, { uid, gid, mode }: Stats, real: string): void {
  const fresh = fs.fstatSync(descriptor);
  // Owner and group are set separately: only root may change the owner, but any member of a group may set that group.
  if (fresh.uid !== uid) unlessItFails(() => fs.fchownSync(descriptor, uid, -1));
  if (fresh.gid !== gid) unlessItFails(() => fs.fchownSync(descriptor, -1, gid));
  const groupMatters = ((mode >> 3) & 7) !== (mode & 7);
  if (groupMatters && fs.fstatSync(descriptor).gid !== gid) {
    throw new CannotRun(
      `cannot write ${real}: it would lose its group, which you are not in; give it one of yours with chgrp`,
    );
  }
  if (fresh.mode !== mode) fs.fchmodSync(descriptor, mode);
}
