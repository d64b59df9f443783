import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { unlessItFails } from './file-errors.ts';

const LIST_NAME = /^[^.~].*\.(txt|csv|tsv|md|json|ya?ml|xlsx)$/i;
/** These files have a list's extension, but belong to a software project. */
const PROJECT_FILE =
  /^(readme|licen[cs]e|notices?|changelog|contributing|requirements|package(-lock)?|pnpm-lock|[tj]sconfig|biome|spelling)\./i;

/** Names the files in a folder that may be word lists. The newest is first, because it is likely to be this week's. */
export function findWordLists(folder: string): string[] {
  const savedAt = (name: string): number => lstatSync(join(folder, name)).mtimeMs;
  const find = (): string[] =>
    readdirSync(folder, { withFileTypes: true })
      .flatMap((entry) => (entry.isFile() || entry.isSymbolicLink() ? entry.name : []))
      .filter((name) => LIST_NAME.test(name) && !PROJECT_FILE.test(name))
      .sort((one, other) => savedAt(other) - savedAt(one));
  // A folder that cannot be read has no list to offer.
  return unlessItFails(find) ?? [];
}
