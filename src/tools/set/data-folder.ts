import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { CannotRun } from '../../core/errors.ts';
import { listed } from '../../core/text/wording.ts';
import { attempt, unlessItFails } from '../files/file-errors.ts';
import { findUserFolder, NO_HOME } from '../files/paths.ts';
import { type ReadOptions, readTextFile, type TextFile } from '../files/text-file.ts';
import { asOperand, shellWord } from '../shell-quote.ts';

const NAMES = { puzzles: 'HMPuzz.dat', clues: 'HMClues.dat', last: 'LastPuzz.dat' };

export type FileKind = keyof typeof NAMES;

/** Holds the paths of a set's three files, which need not exist yet. */
export interface PuzzleSet extends Record<FileKind, string> {
  /** A set with no folder is the bundled one, and cannot be changed. A user with no home folder gets it. */
  folder?: string;
  reading: ReadOptions;
  /** The bundled puzzles are used while there is no puzzle file, as in the user's own folder. */
  usesBundled?: boolean;
  /** The user named the set by this path. It is undefined if the set was found by searching. */
  named?: string;
  /** Play starts at the first puzzle, and LastPuzz.dat is neither read nor written. */
  hasNoPlace?: boolean;
}

export const BUNDLED_SET: PuzzleSet = { ...NAMES, reading: {}, usesBundled: true };

/** The user may have meant a set that was not named, so the command cannot go on. */
export class UnclearSet extends CannotRun {}

/** Finds the set at the given path. With no path, it tries the current folder, `./data` and the user's own folder. */
export function findSet(path: string | undefined, reading: ReadOptions): PuzzleSet {
  if (path !== undefined) return { ...setAt(path, reading), named: path };
  const nearby = ['.', 'data'].find(holdsSet);
  return nearby ? setIn(nearby, reading) : ownSet(findUserFolder(), reading);
}

/** Like `findSet`, but it does not fall back on the user's own folder if another set may be meant. */
export function findSetWithoutDoubt(path: string | undefined, reading: ReadOptions): PuzzleSet {
  const set = findSet(path, reading);
  if (path === undefined && set.usesBundled) refuseSetsBelow();
  return set;
}

/** Finds the set for a test in this folder. It never falls back on the user's own set, which other machines lack. */
export function findSetForTest(path: string | undefined, folder: string, reading: ReadOptions): PuzzleSet {
  const found = path ?? [folder, '.', 'data', join(folder, 'data')].find(holdsSet);
  if (found === undefined) refuseSetsBelow();
  return { ...(found === undefined ? BUNDLED_SET : findSet(found, reading)), hasNoPlace: true };
}

/** Refuses to go on if a folder directly below the current one holds a set, since the user may have meant that set. */
function refuseSetsBelow(): void {
  const own = findUserFolder();
  const below = entriesOf('.').filter((folder) => holdsSet(folder) && resolve(folder) !== own);
  if (below.length === 0) return;
  const option = (folder: string): string => `--data ${shellWord(asOperand(folder))}`;
  const orOwn = own ? `, or for your own set ${option(own)}` : '';
  throw new UnclearSet(
    `there is no set in this folder, but there is one below it; add ${listed(below.map(option), 'or')}${orOwn}`,
  );
}

function holdsSet(folder: string): boolean {
  return findInAnyCase(folder, NAMES.puzzles).length > 0;
}

function ownSet(folder: string | undefined, reading: ReadOptions): PuzzleSet {
  return folder ? { ...setIn(folder, reading), usesBundled: true } : BUNDLED_SET;
}

export function setIn(folder: string, reading: ReadOptions): PuzzleSet {
  return {
    folder,
    puzzles: pathIn(folder, NAMES.puzzles),
    clues: pathIn(folder, NAMES.clues),
    last: pathIn(folder, NAMES.last),
    reading,
  };
}

export function requireFolder(set: PuzzleSet): PuzzleSet {
  if (!set.folder) throw new CannotRun(NO_HOME);
  return set;
}

/** Returns the paths that a change to the set must lock. */
export function pathsOf(set: PuzzleSet): string[] {
  const { puzzles, clues, last } = requireFolder(set);
  return [puzzles, clues, last];
}

/** Reads one of the set's files. A home folder that cannot be reached, as in many containers, counts as empty. */
export async function readSetFile(set: PuzzleSet, kind: FileKind): Promise<TextFile> {
  const path = set[kind];
  const isAbsent = !set.folder || (set.usesBundled && !existsSync(set.folder));
  return isAbsent ? { path, text: '' } : readTextFile(path, set.reading);
}

/** A file is a puzzle file unless it has the name of one of the other two files. */
export function kindOf(path: string): FileKind {
  if (sameName(basename(path), NAMES.clues)) return 'clues';
  return sameName(basename(path), NAMES.last) ? 'last' : 'puzzles';
}

export function hasStandardName(puzzlePath: string): boolean {
  return sameName(basename(puzzlePath), NAMES.puzzles);
}

export function isFolder(path: string): boolean {
  const stats = attempt('read', path, () => statSync(path, { throwIfNoEntry: false }));
  if (!stats)
    throw new CannotRun(`${path} does not exist; check the path, or start a puzzle set with: hangman init FOLDER`);
  return stats.isDirectory();
}

function setAt(path: string, reading: ReadOptions): PuzzleSet {
  if (!holdsSet(path) && resolve(path) === findUserFolder()) return ownSet(path, reading);
  if (isFolder(path)) return setIn(path, reading);
  if (kindOf(path) !== 'puzzles')
    throw new CannotRun(`${path} is not a puzzle file; name its folder, ${dirname(path)}, instead`);
  return { ...setIn(dirname(path), reading), puzzles: path };
}

/** Returns the path of the file with this name in any case, or the path where it would be created. */
export function pathIn(folder: string, name: string): string {
  const found = findInAnyCase(folder, name);
  if (found.includes(name)) return join(folder, name);
  if (found.length > 1)
    throw new CannotRun(`${folder} holds both ${found.join(' and ')}; rename the one to use to ${name}`);
  return join(folder, found[0] ?? name);
}

function findInAnyCase(folder: string, name: string): string[] {
  return entriesOf(folder).filter((entry) => sameName(entry, name));
}

/** A folder that cannot be listed has no entries; reading a file in it says why. */
function entriesOf(folder: string): string[] {
  return unlessItFails(() => readdirSync(folder)) ?? [];
}

function sameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}
