import type { Status } from '../play/game.ts';
import type { BoardRow, HiddenWordsBoard } from '../play/protocol.ts';
import { hintsFor, wordLengths } from './countries.ts';
import type { Grid } from './grid.ts';

/** This is what the player has found out about one row. */
export interface RowProgress {
  known: 'nothing' | 'letter' | 'name';
  hints: number;
}

/** A miss is a wrong guess. If it has no row, it was wrong for every row. */
export interface Miss {
  kind: 'country' | 'letter' | 'word';
  row?: number;
  text: string;
  /** These are the countries that the guessed name can mean. */
  meanings?: readonly string[];
}

export interface HiddenWords {
  seed: number;
  grid: Grid;
  progress: readonly RowProgress[];
  /** A guess that is repeated is listed only once. */
  wrong: readonly Miss[];
  /** This is set only when `solve` or `giveup` ended the game. */
  verdict?: 'won' | 'lost';
}

export function startHiddenWords(seed: number, grid: Grid): HiddenWords {
  return { seed, grid, progress: grid.rows.map(() => ({ known: 'nothing', hints: 0 })), wrong: [] };
}

export function status({ verdict, progress }: HiddenWords): Status {
  return verdict ?? (progress.every(({ known }) => known !== 'nothing') ? 'won' : 'playing');
}

const FULL_SCORE = 100;
const COST_OF_A_MISS_OR_HINT = 5;

export function scoreOf({ misses, hintsUsed, status }: { misses: number; hintsUsed: number; status: Status }): number {
  return status === 'lost' ? 0 : Math.max(0, FULL_SCORE - COST_OF_A_MISS_OR_HINT * (misses + hintsUsed));
}

/** Returns the board, which holds only what the player has earned. */
export function view(state: HiddenWords): HiddenWordsBoard {
  const { word, column, level } = state.grid;
  const over = status(state) !== 'playing';
  const rows = state.grid.rows.map(({ country, start }, index): BoardRow => {
    const { known, hints } = state.progress[index] as RowProgress;
    const at = column - start;
    const covered = country.name.replace(/[A-Z]/g, '_');
    const masks = {
      nothing: covered,
      letter: covered.slice(0, at) + word[index] + covered.slice(at + 1),
      name: country.name,
    };
    const given = hints > 0 ? hintsFor(country).slice(0, hints) : [];
    return {
      row: index + 1,
      start,
      mask: masks[over ? 'name' : known],
      flag: country.flag,
      hints: given.map(({ text }) => text),
    };
  });
  const counts = {
    misses: state.wrong.length,
    hintsUsed: state.progress.reduce((sum, { hints }) => sum + hints, 0),
    status: status(state),
  };
  return {
    seed: state.seed,
    ...(level && { level }),
    column,
    mask: rows.map(({ mask, start }) => mask[column - start]).join(''),
    rows,
    wrong: state.wrong.filter(({ kind }) => kind === 'country').map(({ row, text }) => (row ? `${row} ${text}` : text)),
    ...counts,
    score: scoreOf(counts),
    ...(over && { answer: word }),
  };
}

/** Says why the wrong country that led to `next` cannot stand in its row. It uses only the board, so it reveals nothing. */
export function explainMismatch(state: HiddenWords, next: HiddenWords): string | undefined {
  const { row, meanings = [] } = next.wrong[state.wrong.length] ?? {};
  if (!row) return undefined;
  const { mask } = view(state).rows[row - 1] as BoardRow;
  const at = mask.search(/[A-Z]/);
  const reasons = meanings.map((name) => {
    const [wanted, given] = [mask, name].map((text) => wordLengths(text).join(' + '));
    if (given !== wanted) return `${name} has ${given} letters, and row ${row} has ${wanted}`;
    return at < 0 || name[at] === mask[at] ? undefined : `${name} has ${name[at]} where row ${row} has ${mask[at]}`;
  });
  return reasons.includes(undefined) ? undefined : reasons[0];
}
