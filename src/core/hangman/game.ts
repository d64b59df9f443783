import * as z from 'zod/mini';
import { accept, type Game, reject, type Status, type Step } from '../play/game.ts';
import type { HangmanBoard } from '../play/protocol.ts';
import { type Phrase, parsePhrase } from '../rules.ts';
import { ALPHABET, baseLetter, cellsOf, sameAnswer } from '../text/letters.ts';

const PARTS = ['head', 'torso', 'left arm', 'right arm', 'left leg', 'right leg'];

export const MAX_MISSES = PARTS.length;

export interface Deal {
  number: number | null;
  phrase: Phrase;
  clue: string | null;
  category: string | null;
}

export interface Hangman {
  deal: Deal;
  /** The phrase's characters, and for each the letter that uncovers it, or a space if it always shows. */
  cells: readonly string[];
  letters: string;
  /** The letters guessed or hinted, in order. */
  guessed: string;
  mask: string;
  hints: number;
  misses: number;
  status: Status;
}

export const hangman: Game<Hangman, HangmanBoard> = {
  name: 'hangman',
  moves: {
    LETTER: 'guess it; the sixth miss loses',
    'solve ANSWER': 'win or lose at once',
    hint: 'get a letter, for one miss',
  },
  step,
  solve: (state, answer) =>
    sameAnswer(answer, state.deal.phrase)
      ? accept({ ...state, mask: state.deal.phrase, status: 'won' }, 'hit', 'That is right.')
      : accept({ ...state, status: 'lost' }, 'miss', 'That is not it.'),
  giveUp: (state) => ({ ...state, status: 'lost' }),
  status: (state) => state.status,
  view,
};

export function startHangman(deal: Deal): Hangman {
  const cells = cellsOf(deal.phrase);
  const letters = cells.map(baseLetter).join('');
  return {
    deal,
    cells,
    letters,
    guessed: '',
    mask: maskOf(cells, letters, ''),
    hints: 0,
    misses: 0,
    status: 'playing',
  };
}

/** From a deal that was stored, and may have been damaged since. */
export function restartHangman(stored: unknown): Hangman | undefined {
  const text = z.nullable(z.string());
  const { data } = z
    .object({ number: z.nullable(z.int()), phrase: z.string(), clue: text, category: text })
    .safeParse(stored);
  const phrase = data && parsePhrase(data.phrase).value;
  return phrase && startHangman({ ...data, phrase });
}

function step(state: Hangman, letter: string): Step<Hangman> {
  if (letter === 'HINT') return hint(state);
  if (letter.length !== 1 || !ALPHABET.includes(letter)) {
    return reject(state, 'unknown-move', 'Guess one letter, A to Z, or solve it with: solve ANSWER.');
  }
  if (state.guessed.includes(letter)) return accept(state, 'repeat', `You have already tried ${letter}.`, letter);
  const next = withLetter(state, letter, false);
  return next.misses === state.misses
    ? accept(next, 'hit', `Yes, there is ${'AEFHILMNORSX'.includes(letter) ? 'an' : 'a'} ${letter}.`, letter)
    : accept(next, 'miss', `No ${letter}. That draws the ${PARTS[state.misses]}.`, letter);
}

function hint(state: Hangman): Step<Hangman> {
  const letter = [...state.letters].find((one) => one !== ' ' && !state.guessed.includes(one)) as string;
  const next = withLetter(state, letter, true);
  if (next.status === 'lost') return reject(state, 'no-hint', 'No hint now: it would be your last miss.');
  if (next.status === 'won') return reject(state, 'no-hint', 'No hint now: the last letter is yours to find.');
  return accept(next, 'hint', `Here is ${letter}. That draws the ${PARTS[state.misses]}.`, letter);
}

function withLetter(state: Hangman, letter: string, hinted: boolean): Hangman {
  const { deal, cells, letters } = state;
  const guessed = state.guessed + letter;
  const found = letters.includes(letter);
  const mask = found ? maskOf(cells, letters, guessed) : state.mask;
  const misses = state.misses + (found && !hinted ? 0 : 1);
  const status = misses === MAX_MISSES ? 'lost' : mask.includes('_') ? 'playing' : 'won';
  return { deal, cells, letters, guessed, mask, hints: state.hints + (hinted ? 1 : 0), misses, status };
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
  const { number, clue, category, phrase } = state.deal;
  const board: HangmanBoard = {
    number,
    clue,
    category,
    mask: state.mask,
    guessed: state.guessed,
    misses: state.misses,
    maxMisses: MAX_MISSES,
    hintsUsed: state.hints,
    status: state.status,
  };
  if (board.status !== 'playing') board.answer = phrase;
  return board;
}
