// When no known word fits a pattern, a model of which letters follow which supplies likely spellings.
import { BLANK, type Candidates, type Pattern } from './candidates.ts';
import type { Lexicon } from './lexicon.ts';

/** The symbols are the 26 letters and the edge of a word. A run of symbols is a number in this base. */
const SYMBOLS = 27;
const EDGE = 26;
/** A letter's chance depends on the three before it. */
const CONTEXTS = SYMBOLS ** 3;
const WORD_START = CONTEXTS - 1;
/** A context must be seen this often to count for as much as a shorter one. */
const TRUST = 40;
/** The search keeps this many partial spellings after each cell. */
const BEAM = 30;

/** How often each run of symbols occurs in the lexicon: runs of four, then of three, two and one. */
export type LetterModel = Uint32Array[];

interface Attempt {
  letters: number[];
  context: number;
  chance: number;
}

/** Adds the likeliest ways to spell a word that the lexicon lacks. */
export function addInventedWords(to: Candidates, { cells, tried }: Pattern, model: LetterModel): void {
  const untried = [...Array(26).keys()].filter((letter) => !((tried >> letter) & 1));
  let attempts: Attempt[] = [{ letters: [], context: WORD_START, chance: 1 }];
  for (const cell of [...cells, EDGE]) {
    const options: { from: Attempt; letter: number; chance: number }[] = [];
    for (const from of attempts) {
      for (const letter of cell === BLANK ? untried : [cell]) {
        options.push({ from, letter, chance: from.chance * chanceOf(letter, from.context, model) });
      }
    }
    options.sort((one, other) => other.chance - one.chance);
    // Chances are kept relative to the best one, because those of a very long word would otherwise round to zero.
    const best = options[0]?.chance ?? 1;
    attempts = options.slice(0, BEAM).map(({ from, letter, chance }) => ({
      letters: [...from.letters, letter],
      context: (from.context * SYMBOLS + letter) % CONTEXTS,
      chance: chance / best,
    }));
  }
  for (const { letters, chance } of attempts) to.add(letters, 0, chance);
}

export function trainLetterModel(lexicon: Lexicon): LetterModel {
  const fours = new Uint32Array(CONTEXTS * SYMBOLS);
  for (const [length, { letters }] of lexicon) {
    for (let start = 0; start < letters.length; start += length) {
      for (let at = 0, context = WORD_START; at <= length; at++) {
        const run = context * SYMBOLS + (at < length ? (letters[start + at] as number) : EDGE);
        (fours[run] as number)++;
        context = run % CONTEXTS;
      }
    }
  }
  return withShorterRuns(fours);
}

function withShorterRuns(counts: Uint32Array): LetterModel {
  if (counts.length === SYMBOLS) return [counts];
  const shorter = new Uint32Array(counts.length / SYMBOLS);
  for (let run = 0; run < counts.length; run++) (shorter[run % shorter.length] as number) += counts[run] as number;
  return [counts, ...withShorterRuns(shorter)];
}

function chanceOf(letter: number, context: number, model: LetterModel): number {
  return model.reduceRight((chance, counts) => {
    const row = (context * SYMBOLS) % counts.length;
    let seen = 0;
    for (let next = row; next < row + SYMBOLS; next++) seen += counts[next] as number;
    return ((counts[row + letter] as number) + TRUST * chance) / (seen + TRUST);
  }, 1 / SYMBOLS);
}
