import { existsSync, readdirSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { CannotRun } from '../../core/errors.ts';
import { fileError } from '../files/file-errors.ts';
import { type ReadOptions, readTextFile, type TextFile } from '../files/text-file.ts';
import { userFolder } from '../files/user-folder.ts';

const NAMES = { puzzles: 'HMPuzz.dat', clues: 'HMClues.dat', last: 'LastPuzz.dat' };

type FileKind = keyof typeof NAMES;

/** Where a set's three files are, or would be. */
export interface PuzzleSet extends Record<FileKind, string> {
  folder: string;
  /** The user's own folder, which reads the bundled puzzles until it has a puzzle file. */
  personal?: boolean;
  /** There is no home, and so no such folder: asking for any of the paths throws CannotRun. */
  hasNoHome?: boolean;
  /** The path by which the set was named, if it was not just found. */
  named?: string;
  reading: ReadOptions;
}

/** The set at the path given, else in the current folder or `./data`, else in the user's own folder. */
export function findSet(path: string | undefined, reading: ReadOptions): PuzzleSet {
  if (path !== undefined) return { ...setAt(path, reading), named: path };
  const nearby = ['.', 'data'].find((folder) => namesLike(folder, NAMES.puzzles).length > 0);
  if (nearby) return setIn(nearby, reading);
  return personalSet(reading);
}

function personalSet(reading: ReadOptions): PuzzleSet {
  let folder: string;
  try {
    folder = userFolder();
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    const get = (): never => {
      throw error;
    };
    const paths = { folder: { get }, puzzles: { get }, clues: { get }, last: { get } };
    return Object.defineProperties({ personal: true, hasNoHome: true, reading }, paths) as PuzzleSet;
  }
  return { ...setIn(folder, reading), personal: true };
}

export function setIn(folder: string, reading: ReadOptions): PuzzleSet {
  const [puzzles, clues, last] = [
    pathIn(folder, NAMES.puzzles),
    pathIn(folder, NAMES.clues),
    pathIn(folder, NAMES.last),
  ];
  return { folder, puzzles, clues, last, reading };
}

export function pathsOf({ puzzles, clues, last }: PuzzleSet): string[] {
  return [puzzles, clues, last];
}

/** A home that cannot be reached, as is common for services and in containers, holds no files: that is no error. */
export async function readSetFile(set: PuzzleSet, kind: FileKind): Promise<TextFile> {
  if (set.hasNoHome) return { path: NAMES[kind], text: '' };
  const path = set[kind];
  return set.personal && !existsSync(set.folder) ? { path, text: '' } : readTextFile(path, set.reading);
}

/** A file is a puzzle file unless it bears one of the other two names. */
export function kindOf(path: string): FileKind {
  if (sameName(basename(path), NAMES.clues)) return 'clues';
  return sameName(basename(path), NAMES.last) ? 'last' : 'puzzles';
}

export function isFolder(path: string): boolean {
  let stats: Stats | undefined;
  try {
    stats = statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    throw fileError(error, 'read', path);
  }
  if (!stats)
    throw new CannotRun(`${path} does not exist; check the path, or start a puzzle set with: hangman init FOLDER`);
  return stats.isDirectory();
}

function setAt(path: string, reading: ReadOptions): PuzzleSet {
  if (isFolder(path)) return setIn(path, reading);
  if (kindOf(path) !== 'puzzles')
    throw new CannotRun(`${path} is not a puzzle file; name its folder, ${dirname(path)}, instead`);
  return { ...setIn(dirname(path), reading), puzzles: path };
}

function pathIn(folder: string, name: string): string {
  const found = namesLike(folder, name);
  if (found.includes(name)) return join(folder, name);
  if (found.length > 1)
    throw new CannotRun(`${folder} holds both ${found.join(' and ')}; rename the one to use to ${name}`);
  return join(folder, found[0] ?? name);
}

/** A folder that cannot be listed holds no match; reading the file then reports the cause. */
function namesLike(folder: string, name: string): string[] {
  try {
    return readdirSync(folder).filter((entry) => sameName(entry, name));
  } catch {
    return [];
  }
}

function sameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}
