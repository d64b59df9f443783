import * as z from 'zod/mini';
import { accept, type Game, reject, type Status, type Step } from '../play/game.ts';
import type { HangmanBoard } from '../play/protocol.ts';
import { explainSlip } from '../play/referee.ts';
import type { RoundSetup } from '../play/round.ts';
import { blankNotes, rightAnswers } from '../practice/answers.ts';
import { type Phrase, parsePhrase } from '../rules.ts';
import { type Alphabet, letterOf, sameAnswer, toCapitals } from '../text/alphabet.ts';
import { alphabetOf, findLanguage } from '../text/languages.ts';
import { cellsOf } from '../text/letters.ts';
import { listed } from '../text/wording.ts';

const NUMBERS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** The number of misses that loses a game, unless its deal says otherwise. */
export const MAX_MISSES = 6;
/** The largest value of `--misses`. */
export const MOST_MISSES_ALLOWED = 10;

// The schema is built on first use, because a scripted game never needs it.
const dealSchema = z.lazy(() =>
  z.object({
    number: z.nullable(z.int()),
    phrase: z.string(),
    clue: z.nullable(z.string()),
    category: z.nullable(z.string()),
    /** True if the clue is the emoji of a picture word. */
    picture: z.optional(z.literal(true)),
    /** A picture word's English name, if the game is in another language. */
    english: z.optional(z.string()),
    language: z.optional(z.string().check(z.refine(findLanguage))),
    maxMisses: z.optional(z.int().check(z.gte(1), z.lte(MOST_MISSES_ALLOWED))),
    /** True in practice, where a note such as `(to)` shows from the start and need not be typed. */
    showsNotes: z.optional(z.literal(true)),
  }),
);

/** Everything that one game is made from. The history stores it, so that the game can be resumed. */
export type Deal = z.infer<typeof dealSchema> & { phrase: Phrase };

/** What `--language` and `--misses` change. Each is left out in a usual game, so that its history line stays the same. */
export type GameRules = Pick<Deal, 'language' | 'maxMisses'>;

export interface Hangman {
  deal: Deal;
  alphabet: Alphabet;
  /** The phrase's characters. */
  cells: readonly string[];
  /** For each cell, the letter that uncovers it, or a space if it shows from the start. */
  letters: string;
  /** The letters that were guessed or hinted, in order. */
  guessed: string;
  mask: string;
  hints: number;
  misses: number;
  status: Status;
}

export const hangman: Game<Hangman, HangmanBoard> = {
  name: 'hangman',
  moves: {
    LETTER: 'guess it; a wrong one is a miss',
    'solve ANSWER': 'win or lose at once',
    hint: 'get a letter, for one miss',
  },
  capitalsFor: ({ alphabet }) => (alphabet.language ? (text) => toCapitals(text, alphabet) : undefined),
  step,
  solve,
  giveUp: (state) => ({ ...state, status: 'lost' }),
  status: (state) => state.status,
  view,
};

export function startHangman(deal: Deal): Hangman {
  const alphabet = alphabetOf(deal.language);
  const cells = cellsOf(deal.phrase);
  const hidden = deal.showsNotes ? cellsOf(blankNotes(deal.phrase)) : cells;
  const letters = hidden.map((cell) => letterOf(cell, alphabet.letters)).join('');
  const mask = maskOf(cells, letters, '');
  // A set's puzzle may have no letter of another alphabet: X shows from the start in Polish.
  const status = mask.includes('_') ? 'playing' : 'won';
  return { deal, alphabet, cells, letters, guessed: '', mask, hints: 0, misses: 0, status };
}

export function setUpRound(deal: Deal): RoundSetup<Hangman> {
  return { deal, first: startHangman(deal) };
}

/** Checks a deal that the history stored. Undefined if it is damaged, or in a language that this release lacks. */
export function parseDeal(stored: unknown): Deal | undefined {
  const { data } = dealSchema.safeParse(stored);
  const phrase = data && parsePhrase(data.phrase, alphabetOf(data.language)).value;
  return phrase && { ...data, phrase };
}

export function restartHangman(stored: unknown): Hangman | undefined {
  const deal = parseDeal(stored);
  return deal && startHangman(deal);
}

function step(state: Hangman, letter: string): Step<Hangman> {
  if (letter === 'HINT') return hint(state);
  if (letter.length !== 1 || !state.alphabet.letters.includes(letter)) return rejectUnknownMove(state, letter);
  if (state.guessed.includes(letter)) return accept(state, 'repeat', `You have already tried ${letter}.`, letter);
  const isOnlyInNote =
    state.deal.showsNotes &&
    !state.letters.includes(letter) &&
    state.cells.some((cell) => letterOf(cell, state.alphabet.letters) === letter);
  if (isOnlyInNote) return accept(state, 'repeat', `${letter} is only in the note, which already shows.`);
  const next = withLetter(state, letter, false);
  return next.misses === state.misses
    ? accept(next, 'hit', announceHit(state, letter), letter)
    : accept(next, 'miss', `No ${letter}.`, letter);
}

function solve(state: Hangman, typed: string): Step<Hangman> {
  const { phrase, showsNotes } = state.deal;
  return (showsNotes ? rightAnswers(phrase) : [phrase]).some((answer) => sameAnswer(typed, answer, state.alphabet))
    ? accept({ ...state, mask: phrase, status: 'won' }, 'hit', 'That is right.')
    : accept({ ...state, status: 'lost' }, 'miss', 'That is not it.');
}

function hint(state: Hangman): Step<Hangman> {
  const letter = [...state.letters].find((one) => one !== ' ' && !state.guessed.includes(one)) as string;
  const next = withLetter(state, letter, true);
  if (next.status === 'lost') return reject(state, 'no-hint', 'No hint now: it would be your last miss.');
  if (next.status === 'won') return reject(state, 'no-hint', 'No hint now: the last letter is yours to find.');
  return accept(next, 'hint', `Here is ${listed([...new Set(cellsUnder(state, letter))])}.`, letter);
}

function withLetter(state: Hangman, letter: string, hinted: boolean): Hangman {
  const { deal, alphabet, cells, letters } = state;
  const guessed = state.guessed + letter;
  const found = letters.includes(letter);
  const mask = found ? maskOf(cells, letters, guessed) : state.mask;
  const misses = state.misses + (found && !hinted ? 0 : 1);
  const status = misses === (deal.maxMisses ?? MAX_MISSES) ? 'lost' : mask.includes('_') ? 'playing' : 'won';
  return { deal, alphabet, cells, letters, guessed, mask, hints: state.hints + (hinted ? 1 : 0), misses, status };
}

function maskOf(cells: readonly string[], letters: string, guessed: string): string {
  let shown = '';
  for (let at = 0; at < cells.length; at++) {
    const letter = letters.charAt(at);
    shown += letter === ' ' || guessed.includes(letter) ? cells[at] : '_';
  }
  return shown;
}

function view(state: Hangman): HangmanBoard {
  const { number, clue, category, phrase, language, picture, english, maxMisses = MAX_MISSES } = state.deal;
  const board: HangmanBoard = {
    number,
    clue,
    category,
    mask: state.mask,
    guessed: state.guessed,
    misses: state.misses,
    maxMisses,
    hintsUsed: state.hints,
    status: state.status,
    alphabet: state.alphabet.letters,
  };
  if (language) board.language = language;
  if (picture) board.picture = picture;
  if (board.status === 'playing') return board;
  board.answer = phrase;
  if (english) board.english = english;
  return board;
}

/** The cells that a guess uncovers, as the phrase writes them: E may uncover É. `indexOf` is faster here than `filter`. */
function cellsUnder({ cells, letters }: Hangman, letter: string): string[] {
  const found: string[] = [];
  for (let at = letters.indexOf(letter); at >= 0; at = letters.indexOf(letter, at + 1)) found.push(cells[at] as string);
  return found;
}

function announceHit(state: Hangman, letter: string): string {
  const found = cellsUnder(state, letter);
  const counts = found.every((cell) => cell === letter)
    ? describeCount(letter, found.length)
    : listed([...new Set(found)].map((form) => describeCount(form, found.filter((cell) => cell === form).length)));
  return `Yes, there ${found.length > 1 ? 'are' : 'is'} ${counts}.`;
}

function describeCount(letter: string, times: number): string {
  if (times > 1) return `${NUMBERS[times - 2] ?? times} ${letter}'s`;
  if (letter > 'Z') return `one ${letter}`;
  return `${'AEFHILMNORSX'.includes(letter) ? 'an' : 'a'} ${letter}`;
}

function rejectUnknownMove(state: Hangman, move: string): Step<Hangman> {
  const { alphabet } = state;
  const pair = [...toCapitals(move, alphabet)];
  if (alphabet.language && pair.length === 2 && pair.every((letter) => alphabet.letters.includes(letter))) {
    const message = `${pair.join('')} is two guesses here: ${pair.join(', and then ')}.`;
    return reject(state, 'unknown-move', message, 'two-guesses');
  }
  return reject(state, 'unknown-move', explainUnknownMove(move, alphabet));
}

function explainUnknownMove(move: string, alphabet: Alphabet): string {
  const { letters, language } = alphabet;
  const range = `${letters[0]} to ${letters.at(-1)}`;
  if (/^\p{L}\p{M}*$/u.test(move)) {
    const capital = toCapitals(move, alphabet);
    const base = letterOf(capital, letters);
    if (base !== ' ') return `Here ${move} is not a letter of its own. Guess ${base}, which uncovers it.`;
    const name = language ? `the ${findLanguage(language)?.name} alphabet` : range;
    return `${capital} is not in ${name}, so it is never hidden. Guess one of: ${letters}`;
  }
  return explainSlip(move, hangman.moves) ?? `Guess one letter, ${range}, or solve it with: solve ANSWER.`;
}
