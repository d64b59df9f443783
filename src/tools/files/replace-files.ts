import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { CannotRun } from '../../core/errors.ts';
import { attempt } from './file-errors.ts';
import { realPath } from './paths.ts';
import type { TextFile } from './text-file.ts';
import type { Change, Locks } from './transaction.ts';

interface Replacement extends Change {
  real: string;
  staged: string;
}

/** Makes all of the changes or none. It is synchronous so that no signal's handler can run part way. */
export function replaceFiles(changes: Change[], locks: Locks): void {
  const replacements = changes.map((change) => {
    const real = attempt('write', change.file.path, () => realPath(change.file.path));
    return { ...change, real, staged: stagedPath(real) };
  });
  const replaced: Replacement[] = [];
  try {
    for (const { file, text, real, staged } of replacements) {
      attempt('write', file.path, () => stageFile(staged, text, real));
    }
    // Only after staging: whoever takes a lock over from here on deletes the staged files, and the renaming fails.
    for (const { file, real } of replacements) {
      if (attempt('write', file.path, () => locks.cover(real) && isUnchanged(file))) continue;
      throw new CannotRun(`${file.path} was changed by another program meanwhile, so it was not written; try again`);
    }
    for (const replacement of replacements) {
      attempt('write', replacement.file.path, () => renameSync(replacement.staged, replacement.real));
      replaced.push(replacement);
    }
  } catch (error) {
    for (const { staged } of replacements) if (existsSync(staged)) rmSync(staged, { force: true });
    for (const replacement of replaced) if (locks.cover(replacement.real)) restore(replacement);
    throw error;
  }
}

/** An editor takes no lock. */
function isUnchanged({ path, bytes }: TextFile): boolean {
  return existsSync(path) ? Boolean(bytes?.equals(readFileSync(path))) : !bytes;
}

function restore({ file: { path, bytes }, real, staged }: Replacement): void {
  attempt('undo the half-made change to', path, () => {
    if (!bytes) return rmSync(real);
    stageFile(staged, bytes, real);
    renameSync(staged, real);
  });
}

const STAGED = '.hangman.tmp-';

/** Writes to the disk what is to replace the real file, with that file's owner, group and mode. */
export function stageFile(staged: string, content: string | Buffer, real: string): void {
  const old = statSync(real, { throwIfNoEntry: false });
  const descriptor = openSync(staged, 'wx', old ? 0o600 : 0o666);
  try {
    writeFileSync(descriptor, content);
    if (old) copyAccess(descriptor, old, real);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Beside the file, because only a rename within one file system is atomic. */
export function stagedPath(real: string): string {
  return join(dirname(real), STAGED + Math.random().toString(36).slice(2));
}

export function stagedFiles(folder: string): string[] {
  return readdirSync(folder).flatMap((name) => (name.startsWith(STAGED) ? join(folder, name) : []));
}

/** A rename replaces the file without opening it, so the system would not refuse these. */
export function checkWritable(path: string): void {
  attempt('write', path, () => {
    const stats = statSync(path);
    if (!stats.isFile()) throw new CannotRun(`cannot write ${path}: it is not an ordinary file`);
    if (!(stats.mode & 0o222)) throw new CannotRun(`cannot write ${path}: it is read-only; make it writable first`);
    accessSync(path, constants.W_OK);
  });
}

function copyAccess(descriptor: number, { uid, gid, mode }: Stats, real: string): void {
  const fresh = fstatSync(descriptor);
  // One at a time: only root may give a file away, but any member of a group may give it that group.
  if (fresh.uid !== uid) changeOwner(descriptor, uid, -1);
  const groupKept = fresh.gid === gid || changeOwner(descriptor, -1, gid);
  const groupMatters = ((mode >> 3) & 7) !== (mode & 7);
  if (!groupKept && groupMatters) {
    throw new CannotRun(
      `cannot write ${real}: it would lose its group, which you are not in; give it one of yours with chgrp`,
    );
  }
  if (fresh.mode !== mode) fchmodSync(descriptor, mode);
}

function changeOwner(descriptor: number, uid: number, gid: number): boolean {
  try {
    fchownSync(descriptor, uid, gid);
    return true;
  } catch {
    return false;
  }
}
