import { type ClueTable, STANDARD_CLUES } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import type { Deal } from '../../core/hangman/game.ts';
import { normalise, type Puzzle, type PuzzleRecord } from '../../core/rules.ts';
import { count } from '../../core/text/wording.ts';
import { runTransaction } from '../files/transaction.ts';
import { type PuzzleSet, requireFolder } from './data-folder.ts';
import { numberAfter, type Records, readLast, readPlace, saveLast } from './last-file.ts';
import { type LoadedSet, loadSet } from './load.ts';
import { formatWarning } from './problem.ts';
import { bundledPuzzles, eachEntry, nameOf, noSuchPuzzle } from './puzzle-file.ts';

/** Loads a set for play, and refuses one that has no good record. */
export async function openSet(set: PuzzleSet): Promise<LoadedSet> {
  const loaded = await loadSet(set);
  const { file, records, warnings } = loaded;
  if (records.length === 0) throw new CannotRun(`${file.path} holds no puzzles; add one with: hangman add PUZZLE CLUE`);
  if (numberAfter(records, 0) !== undefined) return loaded;
  throw new CannotRun(`nothing to play, as every record in ${file.path} is bad: ${warnings[0]}`);
}

export function dealFromSet({ file, records, clues }: LoadedSet, number: number): Deal {
  const record = records[number - 1];
  if (record) return dealOf(record, number, clues);
  throw new CannotRun(
    number > records.length
      ? `there is no puzzle ${number}: ${nameOf(file)} has ${count(records.length, 'record')}; choose from 1 to ${records.length}`
      : `puzzle ${number} of ${nameOf(file)} is a bad record; hangman validate says how to correct it`,
  );
}

/** Deals one of the bundled puzzles, whatever the data folder holds. */
export async function bundledDeal(number: number): Promise<Deal> {
  const records: (PuzzleRecord | undefined)[] = [];
  await eachEntry({ path: '', text: bundledPuzzles() }, STANDARD_CLUES, ({ record }) => records.push(record));
  return dealOf(records[number - 1] as PuzzleRecord, number, STANDARD_CLUES);
}

function dealOf({ puzzle, clueCode }: PuzzleRecord, number: number, clues: ClueTable): Deal {
  const clue = clues.get(clueCode) ?? null;
  return { number, phrase: puzzle, clue, category: clue };
}

interface RotationOptions {
  /** Play starts at the puzzle with this number or text, and LastPuzz.dat is neither read nor written. */
  from: number | string | undefined;
  save: boolean;
  warn: (message: string) => void;
}

/** A rotation deals a set's puzzles in turn, and starts again after the last one. */
interface Rotation {
  set: PuzzleSet;
  records: Records;
  /** This is the number of the last puzzle dealt. It is undefined until LastPuzz.dat has been read. */
  previous: number | undefined;
  isSaving: boolean;
  /** It is undefined once it has been called, so that LastPuzz.dat causes at most one warning. */
  warn: ((message: string) => void) | undefined;
}

/** Returns a function that deals the set's next puzzle. A problem with LastPuzz.dat never stops a game. */
export async function openDealer(set: PuzzleSet, { from, save, warn }: RotationOptions): Promise<() => Promise<Deal>> {
  const loaded = await openSet(set);
  // A bad `from` is refused here, before any warning is printed.
  const first = typeof from === 'string' ? numberOfText(loaded, from) : from;
  if (first !== undefined) dealFromSet(loaded, first);
  loaded.warnings.forEach(warn);
  const previous = first === undefined && !set.hasNoPlace ? undefined : (first ?? 1) - 1;
  const rotation: Rotation = { set, records: loaded.records, previous, isSaving: save && previous === undefined, warn };
  return async () => dealFromSet(loaded, await advance(rotation));
}

function numberOfText({ file, records }: LoadedSet, text: string): number {
  const puzzles = records.map((record) => record?.puzzle);
  const index = puzzles.indexOf(normalise(text) as Puzzle);
  if (index < 0) throw new CannotRun(noSuchPuzzle(file, text, puzzles));
  return index + 1;
}

/** Moves the rotation on, and returns the number of the puzzle to deal. */
async function advance(rotation: Rotation): Promise<number> {
  const saved = rotation.isSaving ? await saveNextNumber(rotation) : undefined;
  rotation.previous = saved ?? nextNumber(rotation, rotation.previous ?? (await readLastNumber(rotation)));
  return rotation.previous;
}

/**
 * Takes the next number and saves it under the lock, so that games started together get different puzzles.
 * If it cannot be saved, this returns undefined, and the rotation stops saving.
 */
async function saveNextNumber(rotation: Rotation): Promise<number | undefined> {
  try {
    const { last: path, reading } = requireFolder(rotation.set);
    const { next, problem } = await runTransaction([path], async () => {
      const { file, last, problem } = await readLast(path, reading);
      const next = nextNumber(rotation, last);
      return { changes: [saveLast(file, next)], report: { next, problem } };
    });
    if (problem) warnOnce(rotation, formatWarning(problem));
    return next;
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    warnOnce(rotation, `${error.message} (play goes on, but your place is not saved)`);
    rotation.isSaving = false;
    return undefined;
  }
}

async function readLastNumber(rotation: Rotation): Promise<number> {
  const { last, warning } = await readPlace(rotation.set);
  if (warning) warnOnce(rotation, warning);
  return last;
}

/** There is always a next number, because `openSet` refuses a set with no good record. */
function nextNumber({ records }: Rotation, last: number): number {
  return numberAfter(records, last) as number;
}

function warnOnce(rotation: Rotation, message: string): void {
  rotation.warn?.(message);
  rotation.warn = undefined;
}
