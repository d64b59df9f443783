import { dirname, resolve } from 'node:path';
import { CannotRun } from '../../core/errors.ts';
import { keepBothSides } from '../files/merge-conflicts.ts';
import { type PathOrStream, type ReadOptions, readSource, readTextFile, type TextFile } from '../files/text-file.ts';
import {
  type FileKind,
  findSet,
  isFolder,
  kindOf,
  type PuzzleSet,
  pathsOf,
  requireFolder,
} from '../set/data-folder.ts';
import { readLastFile } from '../set/last-file.ts';
import { readPuzzleFile } from '../set/puzzle-file.ts';
import type { SetLocation } from '../shell-quote.ts';
import { readKnownWords } from './known-words.ts';
import { isWordList } from './word-list.ts';

export const FILE_KINDS = ['puzzles', 'clues', 'last'] as const;

/** A target is one thing that `validate` was asked to check: a set's three files, or some of them. */
export interface Target {
  /** `--fix` locks these files. Standard input has no path. */
  paths?: string[];
  /** Tells a suggested command where the files are. Standard input has no location. */
  location?: SetLocation;
  read(): Promise<Partial<Record<FileKind, TextFile>>>;
}

/** The text has both sides of each merge conflict, and no markers. `conflicts` has the line at which each one starts. */
export type MergedFile = TextFile & { conflicts?: number[] };

/** These files are checked together. */
export interface Files extends Partial<Record<FileKind, MergedFile>> {
  /** These are the words of spelling.txt, in capitals. They are read only for the spelling rule. */
  knownWords?: string[];
  /** The file that was given as the puzzle file is plainly a word list. */
  isWordList?: boolean;
  /** `--fix` has just put these files in standard form. */
  wereFixed?: boolean;
}

/** Makes a target of the three files of a set. */
export function setTarget(found: PuzzleSet): Target {
  const set = requireFolder(found);
  const read = async (): Promise<Files> => {
    const puzzles = await readPuzzleFile(set);
    if (!puzzles.bytes && set.named === undefined) {
      throw new CannotRun(
        `there is no HMPuzz.dat here, in data or in ${set.folder}; name a path, or start a set with: hangman init`,
      );
    }
    const clues = await readTextFile(set.clues, set.reading);
    return { puzzles, clues, last: await readLastFile(set.last, set.reading) };
  };
  return { paths: pathsOf(set), location: { data: set.named, encoding: set.reading.encoding }, read };
}

/** Makes targets of folders, files and standard input. A puzzle file takes in the named set's files that are beside it. */
export function sourceTargets(sources: PathOrStream[], reading: ReadOptions): Target[] {
  const paths = sources.filter((source): source is string => typeof source === 'string' && !isFolder(source));
  const beside = (path: string): string[] => paths.filter((other) => resolve(other, '..') === resolve(path, '..'));
  const isPuzzleFile = (path: string): boolean => kindOf(path) === 'puzzles';
  return sources.flatMap((source) => {
    if (typeof source !== 'string') return { read: async () => ({ puzzles: await readSource(source, reading) }) };
    if (!paths.includes(source)) return setTarget(findSet(source, reading));
    if (isPuzzleFile(source))
      return filesTarget(
        source,
        beside(source).filter((path) => !isPuzzleFile(path)),
        reading,
      );
    return beside(source).some(isPuzzleFile) ? [] : filesTarget(source, [], reading);
  });
}

function filesTarget(first: string, others: string[], reading: ReadOptions): Target {
  const paths = [first, ...others];
  const read = async (): Promise<Files> => {
    const files: Files = {};
    for (const path of paths) {
      files[kindOf(path)] = await (kindOf(path) === 'last' ? readLastFile : readSource)(path, reading);
    }
    return files;
  };
  const data = kindOf(first) === 'puzzles' ? first : dirname(first);
  return { paths, location: { data, encoding: reading.encoding }, read };
}

/** Reads everything that checking a target needs, so that `--fix` writes nothing if any of it cannot be read. */
export async function readTarget({ read, location }: Target, checksSpelling: boolean): Promise<Files> {
  const files: Files = await read();
  for (const kind of FILE_KINDS) files[kind] &&= { ...files[kind], ...keepBothSides(files[kind].text) };
  if (!files.puzzles) return files;
  const knownWords =
    checksSpelling && location ? await readKnownWords(files.puzzles.path, { encoding: location.encoding }) : undefined;
  return { ...files, knownWords, isWordList: await isWordList(files.puzzles) };
}
