import { accept, type Game, reject, type Step } from '../play/game.ts';
import type { HiddenWordsBoard } from '../play/protocol.ts';
import { answerKey, sameAnswer } from '../text/alphabet.ts';
import { explainMismatch, type HiddenWords, type Miss, type RowProgress, status, view } from './board.ts';
import { type Country, type Hint, hintsFor } from './countries.ts';
import { findOwnerOfPart, lookUp, type Named, suggestions } from './names.ts';

export function hiddenWords(countries: readonly Country[]): Game<HiddenWords, HiddenWordsBoard> {
  return {
    name: 'hidden-words',
    moves: {
      'ROW COUNTRY': "name that row's country, to uncover the row",
      COUNTRY: 'the same, for whichever row it is in',
      'ROW LETTER': "guess just that row's letter of the word",
      'hint ROW': 'its continent, then capital, then name',
      'flag ROW': 'see its flag; plain bands are horizontal',
      'solve WORD': 'win, or count one miss',
    },
    step: (state, move) => playMove(state, move, countries),
    solve: (state, answer) =>
      sameAnswer(answer, state.grid.word)
        ? accept({ ...state, verdict: 'won' }, 'hit', 'That is the word.')
        : countMiss(state, { kind: 'word', text: answerKey(answer) }, 'That is not the word.'),
    giveUp: (state) => ({ ...state, verdict: 'lost' }),
    status,
    view,
    // A row is open until its letter of the word is known. A game that is still being played has such a row.
    complete: (state, move) => (move === 'HINT' ? `HINT ${view(state).mask.indexOf('_') + 1}` : move),
    findMismatch: (state, move) => explainMismatch(state, playMove(state, move, countries).state),
  };
}

function playMove(state: HiddenWords, move: string, countries: readonly Country[]): Step<HiddenWords> {
  const [, command, asked] = /^(HINT|FLAG)(?: |$|(?=\d))(.*)$/.exec(move) ?? [];
  const [, numbered, guess = move] = /^(-?\d+)[.:]? ?(.*)$/.exec(move) ?? [];
  const number = asked ?? numbered;
  const row = rowAt(state, /^\d+$/.test(number ?? '') ? Number(number) : 0);
  if (number !== undefined && !row) {
    const example = command ? `${command.toLowerCase()} 1` : '1 COUNTRY';
    return reject(state, 'unknown-row', `Give a row from 1 to ${state.progress.length}, as in: ${example}`);
  }
  if (row && command === 'HINT') return aboutRow(row, giveHint(state, row));
  if (row && command) return aboutRow(row, accept(state, 'flag', `${row.number}: ${row.country.flag}`));
  if (row && /^[A-Z]$/.test(guess)) return aboutRow(row, guessLetter(state, row, guess));
  if (guess.length < 2) {
    return aboutRow(row, reject(state, 'unknown-move', 'Type ROW COUNTRY or ROW LETTER, or help for all the moves.'));
  }

  const named = lookUp(countries, guess);
  if (named) {
    const target = row ?? findRowOf(state, named);
    return aboutRow(target, guessCountry(state, named, target));
  }
  return aboutRow(row, rejectUnknownCountry(state, guess, countries));
}

function rejectUnknownCountry(state: HiddenWords, guess: string, countries: readonly Country[]): Step<HiddenWords> {
  const owner = findOwnerOfPart(countries, guess);
  const meant = (owner ? [owner] : suggestions(countries, guess).slice(0, 2)).map(({ name }) => name).join(' or ');
  const problem = owner ? 'That place has no row of its own.' : 'No such country.';
  if (meant) return reject(state, 'unknown-country', `${problem} Did you mean ${meant}?`, 'suggestion');
  return reject(state, 'unknown-country', `${problem} To guess the hidden word, type: solve WORD`);
}

function aboutRow(row: CountryRow | undefined, { state, reply }: Step<HiddenWords>): Step<HiddenWords> {
  return { state, reply: { ...reply, about: row?.number } };
}

/** This is the row that a move concerns, with all that the player knows of it. */
interface CountryRow extends RowProgress {
  number: number;
  country: Country;
}

function guessCountry(state: HiddenWords, { name, countries }: Named, row: CountryRow | undefined): Step<HiddenWords> {
  const guess = { kind: 'country', row: row?.number, text: name, meanings: countries.map((one) => one.name) } as const;
  if (!row) return countMiss(state, guess, `No row is ${name}. ${describeFlagsOf(countries)}`);
  if (row.known === 'name') return alreadyUncovered(state, row);
  return countries.includes(row.country)
    ? accept(updateRow(state, row, { known: 'name' }), 'hit', `Yes, row ${row.number} is ${row.country.name}.`)
    : countMiss(state, guess, `Row ${row.number} is not ${name}. ${describeFlagsOf(countries)}`);
}

/** A wrong guess still teaches the player a flag. A name such as Korea means two countries, so each is then named. */
function describeFlagsOf(countries: Country[]): string {
  return countries.map(({ name, flag }) => `${countries.length > 1 ? `${name}'s` : 'Its'} flag: ${flag}.`).join(' ');
}

/** Finds the row for a name that was typed with no row number. A row that is still covered is preferred. */
function findRowOf(state: HiddenWords, { countries }: Named): CountryRow | undefined {
  const rows = countries.flatMap(
    (country) => rowAt(state, state.grid.rows.findIndex((one) => one.country === country) + 1) ?? [],
  );
  return rows.find(({ known }) => known !== 'name') ?? rows[0];
}

function guessLetter(state: HiddenWords, row: CountryRow, letter: string): Step<HiddenWords> {
  const subject = `Row ${row.number}'s letter`;
  if (row.known !== 'nothing') return accept(state, 'repeat', `${subject} is already showing.`);
  return letter === state.grid.word[row.number - 1]
    ? accept(updateRow(state, row, { known: 'letter' }), 'hit', `${subject} is ${letter}.`)
    : countMiss(state, { kind: 'letter', row: row.number, text: letter }, `${subject} is not ${letter}.`);
}

function giveHint(state: HiddenWords, row: CountryRow): Step<HiddenWords> {
  if (row.known === 'name') return alreadyUncovered(state, row);
  const { kind, text } = hintsFor(row.country)[row.hints] as Hint;
  const next = updateRow(state, row, { hints: row.hints + 1, known: kind === 'name' ? 'name' : row.known });
  const says = { continent: ' is in', capital: "'s capital is", name: ' is' };
  return accept(next, 'hint', `Row ${row.number}${says[kind]} ${text}.`);
}

/** Counts a wrong guess. The guess is free if it can mean something already ruled out, for its row or for all rows. */
function countMiss(state: HiddenWords, guess: Miss, message: string): Step<HiddenWords> {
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

function alreadyUncovered(state: HiddenWords, row: CountryRow): Step<HiddenWords> {
  return accept(state, 'repeat', `Row ${row.number} is already uncovered.`);
}

function rowAt({ grid, progress }: HiddenWords, number: number): CountryRow | undefined {
  const country = grid.rows[number - 1]?.country;
  return country && { number, country, ...(progress[number - 1] as RowProgress) };
}

function updateRow(
  state: HiddenWords,
  { number, known, hints }: CountryRow,
  change: Partial<RowProgress>,
): HiddenWords {
  return { ...state, progress: state.progress.with(number - 1, { known, hints, ...change }) };
}
