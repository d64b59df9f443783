import { CannotRun } from '../../core/errors.ts';
import { type ReadOptions, readSource, readTextFile, type Source, type TextFile } from '../files/text-file.ts';
import { isFolder, kindOf, type PuzzleSet, pathsOf, setIn } from '../set/data-folder.ts';
import { type LastPlayed, readLast } from '../set/last-file.ts';
import { readPuzzleFile } from '../set/puzzle-file.ts';

/** The files that are checked together: a set's three, or one alone. */
export interface Files {
  puzzles?: TextFile;
  clues?: TextFile;
  last?: LastPlayed;
}

export interface Target {
  /** The files to lock for `--fix`. Standard input has none. */
  paths?: string[];
  read(): Promise<Files>;
}

export function setTarget(set: PuzzleSet): Target {
  const read = async (): Promise<Files> => {
    const puzzles = await readPuzzleFile(set);
    if (!puzzles.bytes) {
      throw new CannotRun(
        `there is no HMPuzz.dat here, in data or in ${set.folder}; name a path, or start a set with: hangman init`,
      );
    }
    return { puzzles, clues: await readTextFile(set.clues, set.reading), last: await readLast(set.last, set.reading) };
  };
  return { paths: pathsOf(set), read };
}

export function sourceTarget(source: Source, reading: ReadOptions): Target {
  if (typeof source !== 'string') return { read: async () => ({ puzzles: await readSource(source, reading) }) };
  if (isFolder(source)) return setTarget(setIn(source, reading));
  const kind = kindOf(source);
  const read = async (): Promise<Files> => ({
    [kind]: await (kind === 'last' ? readLast : readSource)(source, reading),
  });
  return { paths: [source], read };
}
