import { accept, type Step } from '../play/game.ts';
import type { HiddenWords, Miss, Progress } from './board.ts';
import { type Country, type Hint, hintsFor } from './countries.ts';
import type { Named } from './names.ts';

/** A row that a move named, with all that is known of it. */
export interface Row extends Progress {
  number: number;
  country: Country;
}

export function nameCountry(state: HiddenWords, { name, countries }: Named, row: Row | undefined): Step<HiddenWords> {
  const guess = { kind: 'country', row: row?.number, text: name, meanings: countries.map((one) => one.name) } as const;
  if (!row) return miss(state, guess, `No row is ${name}.`);
  if (row.known === 'name') return alreadyUncovered(state, row);
  return countries.includes(row.country)
    ? accept(learn(state, row, { known: 'name' }), 'hit', `Yes, row ${row.number} is ${row.country.name}.`)
    : miss(state, guess, `Row ${row.number} is not ${name}.`);
}

/** The row that a name alone is meant for: a covered one, if it fits any. */
export function rowNamed(state: HiddenWords, { countries }: Named): Row | undefined {
  const rows = countries.flatMap(
    (country) => rowAt(state, state.grid.rows.findIndex((one) => one.country === country) + 1) ?? [],
  );
  return rows.find(({ known }) => known !== 'name') ?? rows[0];
}

export function guessLetter(state: HiddenWords, row: Row, letter: string): Step<HiddenWords> {
  const subject = `Row ${row.number}'s letter`;
  if (row.known !== 'nothing') return accept(state, 'repeat', `${subject} is already showing.`);
  return letter === state.grid.word[row.number - 1]
    ? accept(learn(state, row, { known: 'letter' }), 'hit', `${subject} is ${letter}.`)
    : miss(state, { kind: 'letter', row: row.number, text: letter }, `${subject} is not ${letter}.`);
}

export function hint(state: HiddenWords, row: Row): Step<HiddenWords> {
  if (row.known === 'name') return alreadyUncovered(state, row);
  const { kind, text } = hintsFor(row.country)[row.hints] as Hint;
  const next = learn(state, row, { hints: row.hints + 1, known: kind === 'name' ? 'name' : row.known });
  const says = { continent: ' is in', capital: "'s capital is", name: ' is' };
  return accept(next, 'hint', `Row ${row.number}${says[kind]} ${text}.`);
}

/** A guess costs nothing if it can mean something that is already ruled out, for its row or for all. */
export function miss(state: HiddenWords, guess: Miss, message: string): Step<HiddenWords> {
  const meanings = (one: Miss): readonly string[] => one.meanings ?? [one.text];
  const isRepeat = state.wrong.some(
    (old) =>
      old.kind === guess.kind &&
      (old.row ?? guess.row) === guess.row &&
      meanings(old).some((meaning) => meanings(guess).includes(meaning)),
  );
  if (isRepeat) return accept(state, 'repeat', 'You have already tried that.');
  return accept({ ...state, wrong: [...state.wrong, guess] }, 'miss', message);
}

function alreadyUncovered(state: HiddenWords, row: Row): Step<HiddenWords> {
  return accept(state, 'repeat', `Row ${row.number} is already uncovered.`);
}

export function rowAt({ grid, progress }: HiddenWords, number: number): Row | undefined {
  const country = grid.rows[number - 1]?.country;
  return country && { number, country, ...(progress[number - 1] as Progress) };
}

function learn(state: HiddenWords, { number, known, hints }: Row, news: Partial<Progress>): HiddenWords {
  return { ...state, progress: state.progress.with(number - 1, { known, hints, ...news }) };
}
