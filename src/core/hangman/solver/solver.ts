import type { HangmanBoard } from '../../play/protocol.ts';
import { DEFAULT_ALPHABET } from '../../text/alphabet.ts';
import { BLANK, Candidates, type LetterOdds, type Pattern, parsePatterns } from './candidates.ts';
import { addInventedWords, type LetterModel, trainLetterModel } from './letter-model.ts';
import { addKnownWords, type Lexicon, parseLexicon } from './lexicon.ts';
import { chooseMix, KINDS, type Kind, type Mix, readKind } from './roles.ts';

/** Returns the next move for a board that is being played. */
export type Solver = (board: Pick<HangmanBoard, 'mask' | 'guessed' | 'clue' | 'category'>) => string;

/** A guess is worth this much even if it teaches nothing, because every letter of the answer must be guessed. */
const BITS_FOR_A_GUESS = 0.5;
/** This limits the memory of each cache in a long run. */
const MOST_CACHED = 1000;

/** The solver guesses the letter with the lowest chance of a miss for each bit that it would reveal. */
export function createSolver(data: Uint8Array): Solver {
  const lexicon = parseLexicon(data);
  const estimateOdds = createOddsEstimator(lexicon);
  return ({ mask, guessed, clue, category }) => {
    const patterns = parsePatterns(mask, guessed);
    const kind = readKind(category) ?? readKind(clue) ?? inferKind(patterns, lexicon);
    const words: LetterOdds[] = [];
    patterns.forEach((pattern, at) => {
      if (pattern.cells.includes(BLANK)) words.push(estimateOdds(pattern, chooseMix(kind, at, patterns.length)));
    });
    let best = { move: 'giveup', cost: Infinity };
    for (let letter = 0; letter < 26; letter++) {
      const move = DEFAULT_ALPHABET.letters.charAt(letter);
      if (guessed.includes(move)) continue;
      let miss = 1;
      let bits = BITS_FOR_A_GUESS;
      for (const word of words) {
        miss *= word.absent[letter] as number;
        bits += word.bits[letter] as number;
      }
      if (miss / bits < best.cost) best = { move, cost: miss / bits };
    }
    return best.move;
  };
}

/** Without a clue, the words that are already complete may show the kind of puzzle: after JENNIFER, a surname is likely. */
function inferKind(patterns: Pattern[], lexicon: Lexicon): Kind {
  const likelihoods = KINDS.map((kind) =>
    patterns.reduce((likelihood, pattern, at) => {
      if (pattern.cells.includes(BLANK)) return likelihood;
      const found = new Candidates(pattern);
      addKnownWords(found, pattern, lexicon, chooseMix(kind, at, patterns.length));
      return likelihood * (found.total || 1);
    }, 1),
  );
  const total = likelihoods.reduce((sum, likelihood) => sum + likelihood);
  return KINDS[likelihoods.findIndex((likelihood) => likelihood > total / 2)] ?? 'any';
}

/** The odds come from the known words that fit a pattern or, if none fits, from spellings that look like English. */
function createOddsEstimator(lexicon: Lexicon): (pattern: Pattern, mix: Mix) => LetterOdds {
  const caches = new Map<Mix, Map<number, LetterOdds>>();
  let letterModel: LetterModel | undefined;

  function estimateOdds(pattern: Pattern, mix: Mix): LetterOdds {
    const candidates = new Candidates(pattern);
    addKnownWords(candidates, pattern, lexicon, mix);
    if (candidates.total === 0) {
      letterModel ??= trainLetterModel(lexicon);
      addInventedWords(candidates, pattern, letterModel);
    }
    return candidates.computeOdds();
  }

  // Words with no letter shown take the longest, and recur in game after game. The cache never changes a result.
  return (pattern, mix) => {
    if (pattern.shown !== 0) return estimateOdds(pattern, mix);
    const cache = caches.get(mix) ?? new Map<number, LetterOdds>();
    caches.set(mix, cache);
    const key = pattern.cells.length * 2 ** 26 + pattern.tried;
    const odds = cache.get(key) ?? estimateOdds(pattern, mix);
    if (cache.size < MOST_CACHED) cache.set(key, odds);
    return odds;
  };
}
