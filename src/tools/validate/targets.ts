import { dirname } from 'node:path';
import { CannotRun } from '../../core/errors.ts';
import { type ReadOptions, readSource, readTextFile, type Source, type TextFile } from '../files/text-file.ts';
import { findSet, isFolder, kindOf, type PuzzleSet, pathsOf } from '../set/data-folder.ts';
import { type LastPlayed, readLast } from '../set/last-file.ts';
import { readPuzzleFile } from '../set/puzzle-file.ts';
import type { SetLocation } from '../shell-quote.ts';

/** The files that are checked together: a set's three, or one alone. */
export interface Files {
  puzzles?: TextFile;
  clues?: TextFile;
  last?: LastPlayed;
}

export interface Target {
  /** The files to lock for `--fix`. Standard input has none. */
  paths?: string[];
  /** How another command finds them. Standard input is nowhere. */
  where?: SetLocation;
  read(): Promise<Files>;
}

export function setTarget(set: PuzzleSet): Target {
  const where = { data: set.named, encoding: set.reading.encoding };
  const read = async (): Promise<Files> => {
    const puzzles = await readPuzzleFile(set);
    if (!puzzles.bytes) {
      throw new CannotRun(
        `there is no HMPuzz.dat here, in data or in ${set.folder}; name a path, or start a set with: hangman init`,
      );
    }
    const clues = await readTextFile(set.clues, set.reading);
    return { puzzles, clues, last: await readLast(set.last, set.reading, where) };
  };
  return { paths: pathsOf(set), where, read };
}

export function sourceTarget(source: Source, reading: ReadOptions): Target {
  if (typeof source !== 'string') return { read: async () => ({ puzzles: await readSource(source, reading) }) };
  if (isFolder(source)) return setTarget(findSet(source, reading));
  const kind = kindOf(source);
  const where = { data: kind === 'puzzles' ? source : dirname(source), encoding: reading.encoding };
  const read = async (): Promise<Files> => ({
    [kind]: await (kind === 'last' ? readLast(source, reading, where) : readSource(source, reading)),
  });
  return { paths: [source], where, read };
}
