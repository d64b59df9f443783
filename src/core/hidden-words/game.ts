import { accept, type Game, reject, type Step } from '../play/game.ts';
import type { HiddenWordsBoard } from '../play/protocol.ts';
import { answerKey, sameAnswer } from '../text/letters.ts';
import { type HiddenWords, status, view } from './board.ts';
import type { Country } from './countries.ts';
import { guessLetter, hint, miss, nameCountry, type Row, rowAt, rowNamed } from './guesses.ts';
import { indexNames, lookUp, type NameIndex, suggestions } from './names.ts';

export function hiddenWords(countries: readonly Country[]): Game<HiddenWords, HiddenWordsBoard> {
  let built: NameIndex | undefined;
  // Building it is a tenth of a scripted game, and a name typed as it stands in the grid can do without.
  const nameIndex = (): NameIndex => {
    built ??= indexNames(countries);
    return built;
  };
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
    step: (state, move) => step(state, move, countries, nameIndex),
    solve: (state, answer) =>
      sameAnswer(answer, state.grid.word)
        ? accept({ ...state, verdict: 'won' }, 'hit', 'That is the word.')
        : miss(state, { kind: 'word', text: answerKey(answer) }, 'That is not the word.'),
    giveUp: (state) => ({ ...state, verdict: 'lost' }),
    status,
    view,
  };
}

function step(
  state: HiddenWords,
  move: string,
  countries: readonly Country[],
  nameIndex: () => NameIndex,
): Step<HiddenWords> {
  const [, command, asked] = /^(HINT|FLAG)(?: |$|(?=\d))(.*)$/.exec(move) ?? [];
  const [, numbered, guess = move] = /^(-?\d+)[.:]? ?(.*)$/.exec(move) ?? [];
  const number = asked ?? numbered;
  const row = rowAt(state, /^\d+$/.test(number ?? '') ? Number(number) : 0);
  if (number !== undefined && !row) {
    const example = command ? `${command.toLowerCase()} 1` : '1 COUNTRY';
    return reject(state, 'unknown-row', `Give a row from 1 to ${state.progress.length}, as in: ${example}`);
  }
  if (row && command === 'HINT') return about(row, hint(state, row));
  if (row && command) return about(row, accept(state, 'flag', `${row.number}: ${row.country.flag}`));
  if (row && /^[A-Z]$/.test(guess)) return about(row, guessLetter(state, row, guess));
  if (guess.length < 2) {
    return about(row, reject(state, 'unknown-move', 'Type ROW COUNTRY or ROW LETTER, or help for all the moves.'));
  }

  const exact = countries.filter(({ name }) => name === guess);
  const named = exact.length > 0 ? { name: guess, countries: exact } : lookUp(nameIndex(), guess);
  if (named) {
    const target = row ?? rowNamed(state, named);
    return about(target, nameCountry(state, named, target));
  }
  const likely = suggestions(nameIndex(), guess)
    .slice(0, 2)
    .map(({ name }) => name);
  const advice =
    likely.length > 0 ? `Did you mean ${likely.join(' or ')}?` : 'To guess the hidden word, type: solve WORD';
  return about(row, reject(state, 'unknown-country', `No such country. ${advice}`));
}

function about(row: Row | undefined, { state, reply }: Step<HiddenWords>): Step<HiddenWords> {
  return { state, reply: { ...reply, about: row?.number } };
}
