// The words that the solver knows: how they are stored, how likely each is, and which of them fit a pattern.
import { BLANK, type Candidate, makeCandidate, type Pattern } from './candidates.ts';
import { type Mix, ROLE_COUNT } from './roles.ts';

/** This is added to every role's percentage, because puzzles vary more than those that the mixes were fitted to. */
const LEAST_SHARE = 0.7;
/** For the same reason, each weight is raised to this power, which favours the rarer words a little. */
const FLATTENING = 0.9;
/** Once this many words fit, the rarer tiers would barely change the odds, so they are not searched. */
const ENOUGH_WORDS = 100;

/** The words of one length in one tier. */
interface WordTable {
  length: number;
  count: number;
  /** The words of all tables are numbered in the order of the file. This is the number of the table's first word. */
  firstId: number;
  /** The letters of every word, end to end. */
  letters: Uint8Array;
  /** For each role in turn, one byte a word. The word's chance is 2 ** (-rarity / 2), or none if the byte is 0. */
  rarities: Uint8Array;
  // The rest is filled in on first use, so that a single game prepares only what it needs.
  /**
   * Rows of bits, with one bit for each word. Row `cell * 26 + letter` marks the words with that letter in that cell.
   * After the last cell come 26 more rows, which mark the words that have each letter anywhere.
   */
  index?: Int32Array;
  /** The weight of each word in a mix of roles. It is 0 until it has been computed. */
  weights: Map<Mix, Float32Array>;
}

/** For each length of word, a table for each tier. The likeliest words are in the first tier. */
export type Lexicon = WordTable[][];

/**
 * For each length from 1, the bytes hold the number of tiers and then each tier's table.
 * A table is a 16-bit count of words, then their letters, then their rarities.
 */
export function parseLexicon(bytes: Uint8Array): Lexicon {
  const lexicon: Lexicon = [[]];
  let at = 0;
  let wordCount = 0;
  const take = (size: number): Uint8Array => {
    at += size;
    return bytes.subarray(at - size, at);
  };
  const takeNumber = (size: number): number => take(size).reduce((high, low) => high * 256 + low);
  const takeTable = (length: number): WordTable => {
    const count = takeNumber(2);
    const [letters, rarities] = [take(count * length), take(count * ROLE_COUNT)];
    wordCount += count;
    return { length, count, firstId: wordCount - count, letters, rarities, index: undefined, weights: new Map() };
  };
  while (at < bytes.length) lexicon.push(Array.from({ length: takeNumber(1) }, () => takeTable(lexicon.length)));
  return lexicon;
}

/** Returns the known words that fit the pattern, in the order of their numbers, each with its weight in this mix of roles. */
export function findKnownWords(pattern: Pattern, lexicon: Lexicon, mix: Mix): Candidate[] {
  const found: Candidate[] = [];
  const query = makeQuery(pattern);
  const enough = pattern.cells.includes(BLANK) ? ENOUGH_WORDS : 1;
  for (const table of lexicon[pattern.cells.length] ?? []) {
    if (found.length >= enough) break;
    addFromTable(found, query, table, mix);
  }
  return found;
}

/** The rows of the index in which a word that fits must have its bit set, and must have it clear. */
interface Query {
  required: number[];
  forbidden: number[];
}

function makeQuery({ cells, shown, tried }: Pattern): Query {
  const query: Query = { required: [], forbidden: [] };
  for (let letter = 0; letter < 26; letter++) {
    if ((shown >> letter) & 1) {
      // A guessed letter shows in every cell that holds it, so it cannot be behind a blank.
      for (let at = 0; at < cells.length; at++) {
        if (cells[at] === letter) query.required.push(at * 26 + letter);
        else if (cells[at] === BLANK) query.forbidden.push(at * 26 + letter);
      }
    } else if ((tried >> letter) & 1) query.forbidden.push(cells.length * 26 + letter);
  }
  return query;
}

/** Most of the solver's time is spent here, so it tests 32 words at once. */
function addFromTable(to: Candidate[], { required, forbidden }: Query, table: WordTable, mix: Mix): void {
  table.index ??= makeIndex(table);
  const { length, count, firstId, letters, index } = table;
  const weights = table.weights.get(mix) ?? new Float32Array(count);
  table.weights.set(mix, weights);
  const rowSize = Math.ceil(count / 32);
  for (let block = 0; block < rowSize; block++) {
    const first = block * 32;
    let fits = count - first < 32 ? ~(-1 << (count - first)) : -1;
    for (let at = 0; fits && at < required.length; at++)
      fits &= index[(required[at] as number) * rowSize + block] as number;
    for (let at = 0; fits && at < forbidden.length; at++)
      fits &= ~(index[(forbidden[at] as number) * rowSize + block] as number);
    while (fits) {
      const bit = 31 - Math.clz32(fits & -fits);
      fits ^= 1 << bit;
      const word = first + bit;
      weights[word] ||= weighWord(table, word, mix);
      to.push(makeCandidate(firstId + word, letters, word * length, weights[word] as number));
    }
  }
}

function makeIndex({ length, count, letters }: WordTable): Int32Array {
  const rowSize = Math.ceil(count / 32);
  const index = new Int32Array((length + 1) * 26 * rowSize);
  for (let word = 0; word < count; word++) {
    const block = word >> 5;
    const bit = 1 << (word & 31);
    for (let at = 0; at < length; at++) {
      const letter = letters[word * length + at] as number;
      (index[(at * 26 + letter) * rowSize + block] as number) |= bit;
      (index[(length * 26 + letter) * rowSize + block] as number) |= bit;
    }
  }
  return index;
}

const CHANCES = Float64Array.from({ length: 256 }, (_, rarity) => rarity && 2 ** (-rarity / 2));

function weighWord({ count, rarities }: WordTable, word: number, mix: Mix): number {
  let weight = 0;
  for (let role = 0; role < ROLE_COUNT; role++) {
    weight += ((mix[role] as number) + LEAST_SHARE) * (CHANCES[rarities[role * count + word] as number] as number);
  }
  return weight ** FLATTENING;
}
