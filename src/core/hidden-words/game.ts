import { accept, type Game, reject, type Step } from '../game.ts';
import { answerKey, sameAnswer } from '../letters.ts';
import { type HiddenWords, type Progress, status, view } from './board.ts';
import type { HiddenWordsBoard } from './board-schema.ts';
import {
  type Country,
  type Gazetteer,
  gazetteerOf,
  type Hint,
  hintsFor,
  nameKey,
  nearestCountry,
} from './countries.ts';

/** A row that a move named, with all that is known of it. */
interface Row extends Progress {
  number: number;
  country: Country;
}

export function hiddenWords(countries: readonly Country[]): Game<HiddenWords, HiddenWordsBoard> {
  const gazetteer = gazetteerOf(countries);
  return {
    name: 'hidden-words',
    moves: {
      'ROW COUNTRY': "name that row's country, to uncover the row",
      COUNTRY: 'the same, for whichever row it is in',
      'ROW LETTER': "guess just that row's letter of the word",
      'hint ROW': 'its continent, then its capital, then its name',
      'flag ROW': 'look at its flag',
      'solve WORD': 'win, or count one miss',
    },
    step: (state, move) => step(state, move, gazetteer),
    solve: (state, answer) =>
      sameAnswer(answer, state.grid.word)
        ? accept({ ...state, verdict: 'won' }, 'hit', 'That is the word.')
        : miss(state, `solve ${answerKey(answer)}`, 'That is not the word.'),
    giveUp: (state) => ({ ...state, verdict: 'lost' }),
    status,
    view,
  };
}

function step(state: HiddenWords, move: string, gazetteer: Gazetteer): Step<HiddenWords> {
  const [, command, asked] = /^(HINT|FLAG)(?: |$|(?=\d))(.*)$/.exec(move) ?? [];
  const [, numbered, guess = move] = /^(-?\d+)[.:]? ?(.*)$/.exec(move) ?? [];
  const number = asked ?? numbered;
  const row = rowAt(state, /^\d+$/.test(number ?? '') ? Number(number) : 0);
  if (number !== undefined && !row) {
    const example = command ? `${command.toLowerCase()} 1` : '1 COUNTRY';
    return reject(state, 'unknown-row', `Give a row from 1 to ${state.progress.length}, as in: ${example}`);
  }
  if (row && command === 'HINT') return hint(state, row);
  if (row && command) return accept(state, 'flag', `${row.number}: ${row.country.flag}`, row.number);
  if (row && /^[A-Z]$/.test(guess)) return guessLetter(state, row, guess);
  if (guess.length < 2)
    return reject(state, 'unknown-move', 'Type ROW COUNTRY or ROW LETTER, or help for all the moves.');

  const country = gazetteer.get(nameKey(guess));
  if (country) return nameCountry(state, country, row);
  const nearest = nearestCountry(gazetteer, guess);
  const advice = nearest ? `Did you mean ${nearest.name}?` : 'To guess the hidden word, type: solve WORD';
  return reject(state, 'unknown-country', `No such country. ${advice}`);
}

function nameCountry(state: HiddenWords, country: Country, named: Row | undefined): Step<HiddenWords> {
  const row = named ?? rowAt(state, state.grid.rows.findIndex((one) => one.country === country) + 1);
  if (!row) return miss(state, country.name, `No row is ${country.name}.`);
  if (row.known === 'name') return alreadyUncovered(state, row);
  if (row.country === country)
    return accept(learn(state, row, { known: 'name' }), 'hit', `Yes, row ${row.number} is ${country.name}.`);
  const ruledOut = state.wrong.includes(country.name);
  return miss(
    state,
    ruledOut ? country.name : `${row.number} ${country.name}`,
    `Row ${row.number} is not ${country.name}.`,
  );
}

function guessLetter(state: HiddenWords, row: Row, letter: string): Step<HiddenWords> {
  const subject = `Row ${row.number}'s letter`;
  if (row.known !== 'nothing') return accept(state, 'repeat', `${subject} is already showing.`);
  return letter === state.grid.word[row.number - 1]
    ? accept(learn(state, row, { known: 'letter' }), 'hit', `${subject} is ${letter}.`)
    : miss(state, `${row.number} ${letter}`, `${subject} is not ${letter}.`);
}

function hint(state: HiddenWords, row: Row): Step<HiddenWords> {
  if (row.known === 'name') return alreadyUncovered(state, row);
  const { kind, text } = hintsFor(row.country)[row.hints] as Hint;
  const next = learn(state, row, { hints: row.hints + 1, known: kind === 'name' ? 'name' : row.known });
  const says = { continent: ' is in', capital: "'s capital is", name: ' is' };
  return accept(next, 'hint', `Row ${row.number}${says[kind]} ${text}.`);
}

function miss(state: HiddenWords, guess: string, message: string): Step<HiddenWords> {
  if (state.wrong.includes(guess)) return accept(state, 'repeat', 'You have already tried that.');
  return accept({ ...state, wrong: [...state.wrong, guess] }, 'miss', message);
}

function alreadyUncovered(state: HiddenWords, row: Row): Step<HiddenWords> {
  return accept(state, 'repeat', `Row ${row.number} is already uncovered.`);
}

function rowAt({ grid, progress }: HiddenWords, number: number): Row | undefined {
  const country = grid.rows[number - 1]?.country;
  return country && { number, country, ...(progress[number - 1] as Progress) };
}

function learn(state: HiddenWords, { number, known, hints }: Row, news: Partial<Progress>): HiddenWords {
  return { ...state, progress: state.progress.with(number - 1, { known, hints, ...news }) };
}
