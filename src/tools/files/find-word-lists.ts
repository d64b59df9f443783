import { readdirSync } from 'node:fs';

const LIST_NAME = /^[^.~].*\.(txt|csv|tsv|md|json|ya?ml|xlsx)$/i;
/** These files have a list's extension, but belong to a software project. */
const PROJECT_FILE =
  /^(readme|licen[cs]e|notices?|changelog|contributing|requirements|package(-lock)?|pnpm-lock|[tj]sconfig|biome|spelling)\./i;

/** Returns the names of the files in a folder that may be word lists, sorted. It opens none of them. */
export function findWordLists(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() || entry.isSymbolicLink())
      .map(({ name }) => name)
      .filter((name) => LIST_NAME.test(name) && !PROJECT_FILE.test(name))
      .sort((one, other) => (one.toLowerCase() < other.toLowerCase() ? -1 : 1));
  } catch {
    // A folder that cannot be read has no list to offer.
    return [];
  }
}
