import { dirname } from 'node:path';
import { CannotRun } from '../../core/errors.ts';
import { type ReadOptions, readSource, readTextFile, type Source, type TextFile } from '../files/text-file.ts';
import { findSet, isFolder, kindOf, type PuzzleSet, pathsOf, requireFolder } from '../set/data-folder.ts';
import { type LastPlayed, readLast } from '../set/last-file.ts';
import { readPuzzleFile } from '../set/puzzle-file.ts';
import type { SetLocation } from '../shell-quote.ts';

/** These files are checked together. They are a set's three files, or one file alone. */
export interface Files {
  puzzles?: TextFile;
  clues?: TextFile;
  last?: LastPlayed;
  /** `--fix` has just put these files in standard form. */
  wereFixed?: boolean;
}

/** A target is one thing that `validate` was asked to check. */
export interface Target {
  /** `--fix` locks these files. Standard input has no path. */
  paths?: string[];
  /** Tells a suggested command where the files are. Standard input has no location. */
  location?: SetLocation;
  read(): Promise<Files>;
}

/** Makes a target of the three files of a set. */
export function setTarget(found: PuzzleSet): Target {
  const set = requireFolder(found);
  const location = { data: set.named, encoding: set.reading.encoding };
  const read = async (): Promise<Files> => {
    const puzzles = await readPuzzleFile(set);
    if (!puzzles.bytes) {
      throw new CannotRun(
        `there is no HMPuzz.dat here, in data or in ${set.folder}; name a path, or start a set with: hangman init`,
      );
    }
    const clues = await readTextFile(set.clues, set.reading);
    return { puzzles, clues, last: await readLast(set.last, set.reading, location) };
  };
  return { paths: pathsOf(set), location, read };
}

/** Makes a target of a folder, a file or standard input. */
export function sourceTarget(source: Source, reading: ReadOptions): Target {
  if (typeof source !== 'string') return { read: async () => ({ puzzles: await readSource(source, reading) }) };
  if (isFolder(source)) return setTarget(findSet(source, reading));
  const kind = kindOf(source);
  const location = { data: kind === 'puzzles' ? source : dirname(source), encoding: reading.encoding };
  const read = async (): Promise<Files> => ({
    [kind]: await (kind === 'last' ? readLast(source, reading, location) : readSource(source, reading)),
  });
  return { paths: [source], location, read };
}
