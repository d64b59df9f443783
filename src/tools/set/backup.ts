// FILE.bak is the latest backup of a file. Earlier ones are FILE.bak.1, FILE.bak.2 and so on, and none is ever lost.
import { lstatSync } from 'node:fs';
import type { Change } from '../files/replace-files.ts';
import { readBytes, type TextFile } from '../files/text-file.ts';

export function backupPath(path: string): string {
  return `${path}.bak`;
}

/** Plans a backup of the file as it was read. These changes must come before the change to the file itself. */
export async function planBackup(old: TextFile): Promise<Change[]> {
  const path = backupPath(old.path);
  const latest = { path, text: '', bytes: await readBytes(path) };
  const backup = { file: latest, text: old.text, copyOf: old };
  if (!latest.bytes) return [backup];
  let number = 1;
  while (lstatSync(`${path}.${number}`, { throwIfNoEntry: false })) number++;
  return [{ file: { path: `${path}.${number}`, text: '' }, text: '', copyOf: latest }, backup];
}
