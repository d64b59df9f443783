import { ROLES } from './roles.ts';

/** The words of one length. */
export interface Shelf {
  letters: Uint8Array;
  letterSets: Int32Array;
  /** Role by role, a byte for each word: its chance is 2 ** (-rarity / 4), or none if that is 0. */
  rarities: Uint8Array;
  everyWord: Uint16Array;
  /** For each cell and letter, the words that have it there. Filled in as it is needed. */
  having: Uint16Array[];
}

export type Lexicon = Map<number, Shelf>;

/** The bytes hold, for each length from 1, a 16-bit count of words, their letters and their rarities. */
export function readLexicon(bytes: Uint8Array): Lexicon {
  const shelves: Lexicon = new Map();
  let at = 0;
  const take = (size: number): Uint8Array => {
    at += size;
    return bytes.subarray(at - size, at);
  };
  for (let length = 1; at < bytes.length; length++) {
    const count = take(2).reduce((high, low) => high * 256 + low);
    const letters = take(count * length);
    shelves.set(length, {
      letters,
      letterSets: setsOf(letters, length),
      rarities: take(count * ROLES),
      everyWord: new Uint16Array(count).map((_, word) => word),
      having: [],
    });
  }
  return shelves;
}

function setsOf(letters: Uint8Array, length: number): Int32Array {
  const sets = new Int32Array(letters.length / length);
  for (let word = 0, at = 0; word < sets.length; word++) {
    let set = 0;
    for (const end = at + length; at < end; at++) set |= 1 << (letters[at] as number);
    sets[word] = set;
  }
  return sets;
}
