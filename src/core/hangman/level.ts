import { draw, seededRandom } from '../random.ts';
import { ALPHABET, baseLetter } from '../text/letters.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;

export type Level = (typeof LEVELS)[number];

/** A to Z in English text, per thousand letters. */
const FREQUENCIES = [
  82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24, 67, 75, 19, 1, 60, 63, 91, 28, 10, 24, 2, 20, 1,
];
const PLAYERS = 16;
/** A person can usually read the answer once this share of its letters shows. */
const READABLE = 0.7;
/** The mean misses that cut the bundled set into thirds. */
const MEDIUM_FROM = 4.6;
const HARD_FROM = 6.6;

let guessOrders: number[][] | undefined;

export function levelOf(phrase: string): Level {
  const misses = meanMisses(phrase);
  if (misses < MEDIUM_FROM) return 'easy';
  return misses < HARD_FROM ? 'medium' : 'hard';
}

/** What weak players, who know only which letters are common, miss before the phrase is readable. */
function meanMisses(phrase: string): number {
  guessOrders ??= drawOrders();
  const counts = Array<number>(ALPHABET.length).fill(0);
  let letters = 0;
  for (const character of phrase) {
    const index = ALPHABET.indexOf(baseLetter(character));
    if (index < 0) continue;
    counts[index] = (counts[index] as number) + 1;
    letters++;
  }
  let misses = 0;
  for (const order of guessOrders) {
    for (let turn = 0, shown = 0; shown < letters * READABLE; turn++) {
      const found = counts[order[turn] as number] as number;
      shown += found;
      if (found === 0) misses++;
    }
  }
  return misses / PLAYERS;
}

function drawOrders(): number[][] {
  const random = seededRandom(1);
  const letters = FREQUENCIES.map((frequency, index) => ({ index, weight: frequency ** 2 }));
  return Array.from({ length: PLAYERS }, () => draw(letters, letters.length, random).map(({ index }) => index));
}
