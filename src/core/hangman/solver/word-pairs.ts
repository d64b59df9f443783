// Which words tend to follow which in general English. After BUGS, this makes BUNNY likelier than FUNNY.
import { type Candidate, UNKNOWN_WORD } from './candidates.ts';

/** A pair of strength S is about e ** S times as common as chance would make it. Puzzles favour such pairs even more. */
const BONUSES = Float64Array.from({ length: 32 }, (_, strength) => 3 * Math.exp(strength));

/** The pairs whose first word has the number N run from `starts[N]` to `starts[N + 1]`, in the order of `seconds`. */
export interface PairTable {
  starts: Int32Array;
  columns: Uint8Array;
  /** A word's part of this is filled in on first use, and is 0 until then. One game needs little of it. */
  seconds: Int32Array;
}

/** Two candidates for neighbouring words that make a pair. */
interface Link {
  first: Candidate;
  second: Candidate;
  bonus: number;
}

/**
 * The bytes begin with a 16-bit count of pairs for each word of the lexicon. Then come three columns, with one byte for
 * each pair. They hold the step from the previous second word to this one, lowest byte first. The step needs only three
 * bits of the third byte, and the five bits below those are the pair's strength.
 */
export function parsePairs(bytes: Uint8Array, wordCount: number): PairTable {
  const columns = bytes.subarray(2 * wordCount);
  const starts = new Int32Array(wordCount + 1);
  for (let word = 0; word < wordCount; word++) {
    starts[word + 1] = (starts[word] as number) + (bytes[2 * word] as number) * 256 + (bytes[2 * word + 1] as number);
  }
  return { starts, columns, seconds: new Int32Array(columns.length / 3) };
}

function decodeSeconds({ columns, seconds }: PairTable, start: number, end: number): void {
  for (let pair = start, second = 0; pair < end; pair++) {
    const high = (columns[2 * seconds.length + pair] as number) >> 5;
    second += (columns[pair] as number) | ((columns[seconds.length + pair] as number) << 8) | (high << 16);
    seconds[pair] = second;
  }
}

/** Takes the candidates for each word of a puzzle, and adds weight to those that pair with their neighbours. */
export function weighTogether(words: Candidate[][], table: PairTable): void {
  const links = words.map((firsts, at) => findLinks(firsts, words[at + 1] ?? [], table));
  // Support passes along the whole puzzle, once in each direction. This is the forward-backward algorithm.
  words.forEach((firsts, at) => {
    const total = firsts.reduce((sum, { weight, fromBefore }) => sum + weight * fromBefore, 0);
    for (const { first, second, bonus } of links[at] as Link[]) {
      second.fromBefore += (bonus * first.weight * first.fromBefore) / total;
    }
  });
  for (let at = words.length - 1; at > 0; at--) {
    const total = (words[at] as Candidate[]).reduce((sum, { weight, fromAfter }) => sum + weight * fromAfter, 0);
    for (const { first, second, bonus } of links[at - 1] as Link[]) {
      first.fromAfter += (bonus * second.weight * second.fromAfter) / total;
    }
  }
  for (const candidates of words) for (const one of candidates) one.weight *= one.fromBefore * one.fromAfter;
}

/** Finds the pairs between the candidates for two neighbouring words, which are in the order of their numbers. */
function findLinks(firsts: Candidate[], nexts: Candidate[], table: PairTable): Link[] {
  const { starts, columns, seconds } = table;
  const thirdColumn = columns.subarray(2 * seconds.length);
  const [lowest = UNKNOWN_WORD, highest = UNKNOWN_WORD] = [nexts[0]?.id, nexts.at(-1)?.id];
  if (lowest === UNKNOWN_WORD || firsts[0]?.id === UNKNOWN_WORD) return [];
  const nextsById = new Map(nexts.map((next) => [next.id, next]));
  const links: Link[] = [];
  for (const first of firsts) {
    const start = starts[first.id] as number;
    const end = starts[first.id + 1] as number;
    if (seconds[end - 1] === 0) decodeSeconds(table, start, end);
    const from = findAtLeast(lowest, seconds, start, end);
    for (let pair = from; pair < end && (seconds[pair] as number) <= highest; pair++) {
      const second = nextsById.get(seconds[pair] as number);
      if (second) links.push({ first, second, bonus: BONUSES[(thirdColumn[pair] as number) & 31] as number });
    }
  }
  return links;
}

/** A binary search. Returns the first index, from `low` up to `high`, whose number is at least the one wanted. */
function findAtLeast(wanted: number, sorted: Int32Array, low: number, high: number): number {
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as number) < wanted) low = middle + 1;
    else high = middle;
  }
  return low;
}
