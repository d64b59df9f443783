// When no known word fits a pattern, a model of which letters follow which supplies likely spellings.
import { BLANK, type Candidate, makeCandidate, type Pattern, UNKNOWN_WORD } from './candidates.ts';
import type { Lexicon } from './lexicon.ts';

/** The symbols are the 26 letters and the edge of a word. A run of symbols is a number in this base. */
const SYMBOLS = 27;
const EDGE = 26;
/** A letter's chance depends on the three symbols before it, which are its context. */
const CONTEXTS = SYMBOLS ** 3;
const WORD_START = CONTEXTS - 1;
/** A context must be seen this often to count for as much as a shorter one. */
const TRUST = 40;
/** The search keeps this many partial spellings after each cell. */
const BEAM = 30;

/** Returns the chance of each symbol after a context. */
export type LetterModel = (context: number) => number[];

/** The beginning of a word, as far as it has been spelt. */
interface Spelling {
  letters: number[];
  context: number;
  chance: number;
}

/** Returns the likeliest ways to spell a word that the lexicon lacks. */
export function inventWords({ cells, tried }: Pattern, model: LetterModel): Candidate[] {
  const untried = [...Array(26).keys()].filter((letter) => !((tried >> letter) & 1));
  let spellings: Spelling[] = [{ letters: [], context: WORD_START, chance: 1 }];
  for (const cell of [...cells, EDGE]) {
    // Chances are kept relative to the best one, because those of a very long word would otherwise round to zero.
    const best = spellings[0]?.chance ?? 1;
    const longer: Spelling[] = [];
    for (const before of spellings) {
      const chances = model(before.context);
      for (const letter of cell === BLANK ? untried : [cell]) {
        const chance = (before.chance / best) * (chances[letter] as number);
        if (chance <= (longer[BEAM - 1]?.chance ?? 0)) continue;
        const context = (before.context * SYMBOLS + letter) % CONTEXTS;
        // The likeliest spellings stay first.
        const place = longer.findLastIndex((other) => other.chance >= chance) + 1;
        longer.splice(place, 0, { letters: [...before.letters, letter], context, chance });
      }
    }
    spellings = longer.slice(0, BEAM);
  }
  return spellings.map(({ letters, chance }) => makeCandidate(UNKNOWN_WORD, letters, 0, chance));
}

export function trainLetterModel(lexicon: Lexicon): LetterModel {
  const counts = new Uint32Array(CONTEXTS * SYMBOLS);
  // The last tier is left out. It is mostly rare surnames, which would drown out the other words.
  for (const { length, letters } of lexicon.flatMap((tiers) => tiers.slice(0, -1))) countRuns(counts, letters, length);
  return makeModel(counts);
}

/** Counts each run of four symbols in words of one length. */
function countRuns(counts: Uint32Array, letters: Uint8Array, length: number): void {
  for (let start = 0; start < letters.length; start += length) {
    for (let at = 0, context = WORD_START; at <= length; at++) {
      const run = context * SYMBOLS + (at < length ? (letters[start + at] as number) : EDGE);
      (counts[run] as number)++;
      context = run % CONTEXTS;
    }
  }
}

/** Blends the counts of these runs with a model of the runs that are one symbol shorter. */
function makeModel(counts: Uint32Array): LetterModel {
  if (counts.length === 1) return () => Array(SYMBOLS).fill(1 / SYMBOLS);
  const shorterCounts = new Uint32Array(counts.length / SYMBOLS);
  for (let run = 0; run < counts.length; run++) {
    (shorterCounts[run % shorterCounts.length] as number) += counts[run] as number;
  }
  const shorterModel = makeModel(shorterCounts);
  const cache = new Map<number, number[]>();
  return (context) => {
    const row = (context * SYMBOLS) % counts.length;
    let chances = cache.get(row);
    if (!chances) {
      const seen = counts.subarray(row, row + SYMBOLS);
      const total = seen.reduce((sum, count) => sum + count, TRUST);
      chances = shorterModel(context).map((chance, next) => ((seen[next] as number) + TRUST * chance) / total);
      cache.set(row, chances);
    }
    return chances;
  };
}
