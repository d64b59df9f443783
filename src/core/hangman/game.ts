import { accept, type Game, reject, type Status, type Step } from '../game.ts';
import type { Puzzle } from '../rules.ts';
import type { HangmanBoard } from './board-schema.ts';

const PARTS = ['head', 'torso', 'left arm', 'right arm', 'left leg', 'right leg'];

export interface Deal {
  number: number | null;
  puzzle: Puzzle;
  clue: string | null;
}

export interface Hangman {
  deal: Deal;
  /** The letters guessed, in order. */
  guessed: string;
  /** Set when `solve` or `giveup` ended the game, which the letters cannot tell. */
  verdict?: 'won' | 'lost';
}

export const hangman: Game<Hangman, HangmanBoard> = {
  name: 'hangman',
  moves: {
    LETTER: 'guess one letter; the sixth miss loses',
    'solve ANSWER': 'win or lose at once',
  },
  step,
  solve,
  giveUp: (state) => ({ ...state, verdict: 'lost' }),
  status,
  view,
};

export function startHangman(deal: Deal): Hangman {
  return { deal, guessed: '' };
}

function step(state: Hangman, letter: string): Step<Hangman> {
  if (!/^[A-Z]$/.test(letter)) {
    return reject(state, 'unknown-move', 'Guess one letter, A to Z, or solve it with: solve ANSWER.');
  }
  if (state.guessed.includes(letter)) return accept(state, 'repeat', `You have already tried ${letter}.`);
  const next = { deal: state.deal, guessed: state.guessed + letter };
  return state.deal.puzzle.includes(letter)
    ? accept(next, 'hit', `Yes, there is ${'AEFHILMNORSX'.includes(letter) ? 'an' : 'a'} ${letter}.`)
    : accept(next, 'miss', `No ${letter}. That draws the ${PARTS[misses(state)]}.`);
}

function solve(state: Hangman, answer: string): Step<Hangman> {
  return answer === state.deal.puzzle.replaceAll(' ', '')
    ? accept({ ...state, verdict: 'won' }, 'hit', 'That is right.')
    : accept({ ...state, verdict: 'lost' }, 'miss', 'That is not it.');
}

function misses({ deal, guessed }: Hangman): number {
  let total = 0;
  for (let at = 0; at < guessed.length; at++) if (!deal.puzzle.includes(guessed.charAt(at))) total++;
  return total;
}

function status(state: Hangman): Status {
  if (state.verdict) return state.verdict;
  if (misses(state) === PARTS.length) return 'lost';
  for (const letter of state.deal.puzzle) if (letter !== ' ' && !state.guessed.includes(letter)) return 'playing';
  return 'won';
}

function view(state: Hangman): HangmanBoard {
  const { number, clue, puzzle } = state.deal;
  const board: HangmanBoard = {
    number,
    clue,
    mask:
      state.verdict === 'won'
        ? puzzle
        : puzzle.replace(/[A-Z]/g, (letter) => (state.guessed.includes(letter) ? letter : '_')),
    guessed: state.guessed,
    misses: misses(state),
    maxMisses: PARTS.length,
    status: status(state),
  };
  if (board.status !== 'playing') board.answer = puzzle;
  return board;
}
