import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { CannotRun } from '../../core/errors.ts';
import type { Change } from './change.ts';
import { attempt } from './file-errors.ts';
import type { Locks } from './lock-files.ts';
import { realPath } from './real-path.ts';
import { stagedPath, stageFile } from './stage-file.ts';
import type { TextFile } from './text-file.ts';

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
