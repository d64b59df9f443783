import type { HangmanBoard } from '../../play/protocol.ts';
import { ALPHABET } from '../../text/letters.ts';
import { createExaminer } from './examiner.ts';
import { readLexicon } from './lexicon.ts';
import { BLANK, patternsOf } from './pattern.ts';
import { mixFor } from './roles.ts';

export type Solver = (board: Pick<HangmanBoard, 'mask' | 'guessed' | 'clue' | 'category'>) => string;

/** What a guess is worth even if it teaches nothing, as it must be made some time. */
const BITS_FOR_A_GUESS = 0.5;

/** Guesses the letter that risks the fewest misses for what it would reveal. */
export function createSolver(data: Uint8Array): Solver {
  const examine = createExaminer(readLexicon(data));
  return ({ mask, guessed, clue, category }) => {
    const words = patternsOf(mask, guessed).flatMap((pattern, at, { length }) =>
      pattern.cells.includes(BLANK) ? examine(pattern, mixFor(category ?? clue, at, length)) : [],
    );
    let best = { move: 'giveup', cost: Infinity };
    for (let letter = 0; letter < 26; letter++) {
      const move = ALPHABET.charAt(letter);
      if (guessed.includes(move)) continue;
      let [miss, bits] = [1, BITS_FOR_A_GUESS];
      for (const word of words) {
        miss *= word.absent[letter] as number;
        bits += word.bits[letter] as number;
      }
      if (miss / bits < best.cost) best = { move, cost: miss / bits };
    }
    return best.move;
  };
}
