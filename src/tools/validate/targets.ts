import { dirname, resolve } from 'node:path';
import { CannotRun } from '../../core/errors.ts';
import { simplify } from '../../core/text/letters.ts';
import { keepBothSides } from '../files/merge-conflicts.ts';
import {
  ENCODING_ADVICE,
  findUndecoded,
  type PathOrStream,
  type ReadOptions,
  readSource,
  readTextFile,
  type TextFile,
} from '../files/text-file.ts';
import { type FileKind, findSet, isFolder, kindOf, type PuzzleSet, pathIn, pathsOf } from '../set/data-folder.ts';
import { readLastFile } from '../set/last-file.ts';
import { readPuzzleFile } from '../set/puzzle-file.ts';
import { isWordList } from '../set/word-list.ts';
import type { SetLocation } from '../shell-quote.ts';

/** A target is one thing that `validate` was asked to check: a set's three files, or some of them. */
export interface Target {
  /** `--fix` locks these files. Standard input has no path. */
  paths?: string[];
  /** Tells a suggested command where the files are. Standard input has no location. */
  location?: SetLocation;
  read(): Promise<Files>;
}

/** These files are checked together. */
export interface Files extends Partial<Record<FileKind, TextFile>> {
  /** These are the words of spelling.txt, in capitals. They are read only for the spelling rule. */
  knownWords?: string[];
  /** The file that was given as the puzzle file is plainly a word list. */
  isWordList?: boolean;
}

/** Lists the files that exist. The bundled puzzles count as one. */
export function filesOf({ puzzles, clues, last }: Files): TextFile[] {
  return [puzzles, clues, last].flatMap((file) => (file?.bytes || file?.text ? file : []));
}

/** Makes a target of the three files of a set. */
export function setTarget(set: PuzzleSet): Target {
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

/** Makes a target of each folder, file or stream. A puzzle file takes in a named HMClues.dat or LastPuzz.dat beside it. */
export function sourceTargets(sources: PathOrStream[], reading: ReadOptions): Target[] {
  const companions = sources.filter((one) => typeof one === 'string').filter((path) => kindOf(path) !== 'puzzles');
  return sources.map((source) => {
    if (typeof source !== 'string') {
      return { read: async () => ({ puzzles: keepBothSides(await readSource(source, reading)) }) };
    }
    if (isFolder(source)) return setTarget(findSet(source, reading));
    const beside = companions.filter((path) => resolve(path, '..') === resolve(source, '..'));
    const [paths, data] = kindOf(source) === 'puzzles' ? [[source, ...beside], source] : [[source], dirname(source)];
    return { paths, location: { data, encoding: reading.encoding }, read: () => readFiles(paths, reading) };
  });
}

async function readFiles(paths: string[], reading: ReadOptions): Promise<Files> {
  const files: Files = {};
  for (const path of paths) {
    files[kindOf(path)] = await (kindOf(path) === 'last' ? readLastFile : readTextFile)(path, reading);
  }
  return files;
}

/** Reads everything that checking a target needs, so that `--fix` writes nothing if any of it cannot be read. */
export async function readTarget({ read, location }: Target, checksSpelling: boolean): Promise<Files> {
  const files = await read();
  if (!files.puzzles) return files;
  const knownWords =
    checksSpelling && location ? await readKnownWords(files.puzzles.path, { encoding: location.encoding }) : undefined;
  return { ...files, knownWords, isWordList: await isWordList(files.puzzles) };
}

/** spelling.txt lists words to accept. They are returned as a puzzle would spell them: "O'Brien" gives OBRIEN. */
export async function readKnownWords(puzzlePath: string, reading: ReadOptions): Promise<string[]> {
  const file = await readTextFile(pathIn(dirname(puzzlePath), 'spelling.txt'), reading);
  const undecoded = findUndecoded(file);
  if (undecoded) throw new CannotRun(`${undecoded.fault}; ${ENCODING_ADVICE}`);
  // A # starts a comment. Commas and other separators divide words, as spaces do.
  const words = simplify(file.text.replace(/#.*/g, '')).toUpperCase();
  return words.match(/[A-Z]+/g) ?? [];
}
