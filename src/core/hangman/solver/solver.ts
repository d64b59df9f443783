import type { HangmanBoard } from '../../play/protocol.ts';
import { ALPHABET } from '../../text/letters.ts';
import { BLANK, Candidates, type LetterOdds, type Pattern, parsePatterns } from './candidates.ts';
import { addInventedWords, type LetterModel, trainLetterModel } from './letter-model.ts';
import { addKnownWords, type Lexicon, parseLexicon, weighWords } from './lexicon.ts';
import { chooseMix, type Mix } from './roles.ts';

/** Returns the next move for a board that is being played. */
export type Solver = (board: Pick<HangmanBoard, 'mask' | 'guessed' | 'clue' | 'category'>) => string;

/** A guess is worth this much even if it teaches nothing, because every letter of the answer must be guessed. */
const BITS_FOR_A_GUESS = 0.5;
/** Words with no letter shown take the longest, and they recur in game after game, so this many results are cached. */
const MOST_CACHED_OPENINGS = 100;

/** What is cached for the words of one length in one mix. It saves time, and never changes a result. */
interface Cache {
  weights?: Float32Array;
  /** The odds for a word with no letter shown. The key is the set of letters tried. */
  openings: Map<number, LetterOdds>;
}

/** The solver guesses the letter with the lowest chance of a miss for each bit that it would reveal. */
export function createSolver(data: Uint8Array): Solver {
  const estimateOdds = createOddsEstimator(parseLexicon(data));
  return ({ mask, guessed, clue, category }) => {
    const words = parsePatterns(mask, guessed).flatMap((pattern, at, { length }) =>
      pattern.cells.includes(BLANK) ? estimateOdds(pattern, chooseMix(category ?? clue, at, length)) : [],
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

/** The odds come from the known words that fit a pattern or, if none fits, from spellings that look like English. */
function createOddsEstimator(lexicon: Lexicon): (pattern: Pattern, mix: Mix) => LetterOdds {
  const cachesByMix = new Map<Mix, Cache[]>();
  let letterModel: LetterModel | undefined;

  function estimateOdds(pattern: Pattern, mix: Mix, cache: Cache): LetterOdds {
    const candidates = new Candidates(pattern);
    const table = lexicon.get(pattern.cells.length);
    if (table) {
      cache.weights ??= weighWords(table, mix);
      addKnownWords(candidates, pattern, table, cache.weights);
    }
    if (candidates.total === 0) {
      letterModel ??= trainLetterModel(lexicon);
      addInventedWords(candidates, pattern, letterModel);
    }
    return candidates.computeOdds();
  }

  return (pattern, mix) => {
    const byLength = cachesByMix.get(mix) ?? [];
    const cache = byLength[pattern.cells.length] ?? { openings: new Map() };
    byLength[pattern.cells.length] = cache;
    cachesByMix.set(mix, byLength);
    if (pattern.shown !== 0) return estimateOdds(pattern, mix, cache);
    const odds = cache.openings.get(pattern.tried) ?? estimateOdds(pattern, mix, cache);
    if (cache.openings.size < MOST_CACHED_OPENINGS) cache.openings.set(pattern.tried, odds);
    return odds;
  };
}
