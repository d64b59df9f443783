// Makes data/solver/word-pairs.txt.br from CMU Sphinx's general language model of English. No puzzle is read.
// Usage: node scripts/make-word-pairs.js PATH/en-us.lm.bin
// The table is text, compressed with Brotli. A line is a first word, a strength, and the second words of that strength.
// A strength is the pair's pointwise mutual information, as a natural logarithm, rounded.
import { readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { PAIRS_FILE } from './build/words/pairs.js';

/** Weaker pairs would make the table a third larger, and win no more games. */
const LEAST_STRENGTH = 1;
const SIGNATURE = 'Trie Language Model';
/** The model stores each chance as its logarithm to the base 1.0001. This turns one into a natural logarithm. */
const TO_NATURAL_LOG = Math.log(1.0001);
/** A pair's chance is stored as an index into a table of this many numbers. */
const TABLE_SIZE = 2 ** 16;
const WORD_RECORD_BYTES = 12;

const [path] = process.argv.slice(2);
if (!path) throw new Error('name the file en-us.lm.bin');

const lines = new Map();
for (const [first, second, strength] of readPairs(readFileSync(path))) {
  // Puzzles have no apostrophes or full stops, so SCHINDLER'S becomes SCHINDLERS.
  const words = [first, second].map((word) => word.replace(/['.]/g, ''));
  if (strength < LEAST_STRENGTH || !words.every((word) => /^[a-z]+$/.test(word))) continue;
  const head = `${words[0]} ${Math.round(strength)}`;
  lines.set(head, (lines.get(head) ?? new Set()).add(words[1]));
}
const text = Array.from(lines, ([head, seconds]) => `${head} ${[...seconds].sort().join(' ')}\n`);
writeFileSync(PAIRS_FILE, brotliCompressSync(text.sort().join('')));

/**
 * Yields every pair of the model, with the natural logarithm of how much likelier its second word is after the first.
 * The file holds a header, three tables of numbers, the single words' records, the pairs, the triples and the spellings.
 */
function* readPairs(file) {
  if (file.toString('latin1', 0, SIGNATURE.length) !== SIGNATURE || file[SIGNATURE.length] !== 3) {
    throw new Error('this is not a Sphinx model of word triples');
  }
  const [wordCount, , tripleCount] = [0, 1, 2].map((at) => file.readUInt32LE(SIGNATURE.length + 1 + 4 * at));
  const chancesStart = SIGNATURE.length + 1 + 4 * 4;
  const wordsStart = chancesStart + 3 * 4 * TABLE_SIZE;
  const pairsStart = wordsStart + (wordCount + 1) * WORD_RECORD_BYTES;
  const spellings = file
    .toString('latin1')
    .split('\0')
    .slice(-wordCount - 1, -1);

  // A pair is packed in bits: its first word, 16 bits that are not needed here, its chance, and a link to its triples.
  const wordBits = 32 - Math.clz32(wordCount);
  const pairBits = wordBits + 32 + (32 - Math.clz32(tripleCount));
  const readBits = (at, size) => (file.readUInt32LE(pairsStart + Math.floor(at / 8)) >>> (at % 8)) & (2 ** size - 1);
  // The pairs are grouped by their second word, whose record says where its group begins.
  const groupStart = (word) => file.readUInt32LE(wordsStart + word * WORD_RECORD_BYTES + 8);
  for (let second = 0; second < wordCount; second++) {
    const alone = file.readFloatLE(wordsStart + second * WORD_RECORD_BYTES);
    for (let pair = groupStart(second); pair < groupStart(second + 1); pair++) {
      const first = readBits(pair * pairBits, wordBits);
      const afterFirst = file.readFloatLE(chancesStart + 4 * readBits(pair * pairBits + wordBits + 16, 16));
      yield [spellings[first], spellings[second], (afterFirst - alone) * TO_NATURAL_LOG];
    }
  }
}
