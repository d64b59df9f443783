import type { HangmanBoard } from '../../play/protocol.ts';
import { totalWeight } from '../../random.ts';
import { DEFAULT_ALPHABET } from '../../text/alphabet.ts';
import { BLANK, type Candidate, computeOdds, type LetterOdds, type Pattern, parsePatterns } from './candidates.ts';
import { inventWords, type LetterModel, trainLetterModel } from './letter-model.ts';
import { findKnownWords, type Lexicon, parseLexicon } from './lexicon.ts';
import { chooseMix, KINDS, type Kind, type Mix, readKind } from './roles.ts';
import { type PairTable, parsePairs, weighTogether } from './word-pairs.ts';

/** Returns the next move for a board that is being played. */
export type Solver = (board: Pick<HangmanBoard, 'mask' | 'guessed' | 'clue' | 'category'>) => string;

type OddsEstimator = (patterns: Pattern[], kind: Kind, guesses: number) => LetterOdds[];

/** A guess is worth this much even if it teaches nothing, because every letter of the answer must be guessed. */
const BITS_FOR_A_GUESS = 0.5;
/** For this many guesses, each word is weighed alone. So many words still fit that pairs would cost time and win no more. */
const OPENING_GUESSES = 3;
/** This limits the memory of the cache in a long run. */
const MOST_CACHED = 10_000;

/**
 * The solver guesses the letter with the lowest chance of a miss for each bit that it would reveal.
 * It calls `readPairs` only when it first meets a puzzle of several words.
 */
export function createSolver(data: Uint8Array, readPairs: () => Uint8Array): Solver {
  const lexicon = parseLexicon(data);
  const estimateOdds = createOddsEstimator(lexicon, readPairs);
  return ({ mask, guessed, clue, category }) => {
    const patterns = parsePatterns(mask, guessed);
    const kind = readKind(category) ?? readKind(clue) ?? inferKind(patterns, lexicon);
    const words = estimateOdds(patterns, kind, guessed.length);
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
      const found = findKnownWords(pattern, lexicon, chooseMix(kind, at, patterns.length));
      return likelihood * (totalWeight(found) || 1);
    }, 1),
  );
  const total = likelihoods.reduce((sum, likelihood) => sum + likelihood);
  return KINDS[likelihoods.findIndex((likelihood) => likelihood > total / 2)] ?? 'any';
}

/** The odds come from the known words that fit a pattern or, if none fits, from spellings that look like English. */
function createOddsEstimator(lexicon: Lexicon, readPairs: () => Uint8Array): OddsEstimator {
  const cache = new Map<string, LetterOdds>();
  const wordCount = lexicon.flat().reduce((sum, { count }) => sum + count, 0);
  let letterModel: LetterModel | undefined;
  let pairs: PairTable | undefined;

  function findCandidates(pattern: Pattern, mix: Mix): Candidate[] {
    const known = findKnownWords(pattern, lexicon, mix);
    if (known.length > 0) return known;
    letterModel ??= trainLetterModel(lexicon);
    return inventWords(pattern, letterModel);
  }

  return (patterns, kind, guesses) => {
    const mixAt = (at: number): Mix => chooseMix(kind, at, patterns.length);
    if (guesses < OPENING_GUESSES) {
      // The opening takes the longest, and its patterns recur in game after game. The cache never changes a result.
      return patterns.map((pattern, at) => {
        const key = `${kind} ${at} ${patterns.length} ${pattern.tried} ${pattern.cells}`;
        const odds = cache.get(key) ?? computeOdds(pattern, findCandidates(pattern, mixAt(at)));
        if (cache.size < MOST_CACHED) cache.set(key, odds);
        return odds;
      });
    }
    const words = patterns.map((pattern, at) => findCandidates(pattern, mixAt(at)));
    if (words.length > 1) {
      pairs ??= parsePairs(readPairs(), wordCount);
      weighTogether(words, pairs);
    }
    return patterns.map((pattern, at) => computeOdds(pattern, words[at] as Candidate[]));
  };
}
