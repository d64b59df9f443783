import { quote } from '../../../core/text/wording.ts';
import { lineNumberAt } from '../../files/lines.ts';
import type { Rule } from './rule.ts';

/** Warns of a good record whose puzzle is also in an earlier good record. */
export const duplicate: Rule = {
  code: 'duplicate',
  create({ puzzles }, report) {
    if (!puzzles) return {};
    const mayRepeat = findPossibleRepeats(puzzles.text);
    const firsts = new Map<string, { line: number; clueCodes: number[] }>();
    return {
      record(entry) {
        const { line, number } = entry;
        if (!mayRepeat[line]) return;
        const { puzzle, clueCode } = entry.record;
        const first = firsts.get(puzzle);
        if (!first) return void firsts.set(puzzle, { line, clueCodes: [clueCode] });
        const same = first.clueCodes.includes(clueCode);
        if (!same) first.clueCodes.push(clueCode);
        report(() => ({
          file: puzzles.path,
          line,
          number,
          message: `${quote(puzzle)} is already on line ${first.line}${same ? '' : ', with another clue'}`,
          remedy: same
            ? { intro: 'keep only the first with', command: ['remove', '--duplicates'] }
            : { intro: 'if this one is wrong, delete it with', command: ['remove', '--number', number] },
        }));
      },
    };
  },
};

/**
 * Marks, by line number, the lines that may have the same letters as another line. A good record has letters only in
 * its puzzle, so every duplicate is marked, along with a few other lines. Only these need a place in the Map above,
 * which would make the check of a million records several times slower if it held them all.
 */
export function findPossibleRepeats(text: string): Uint8Array {
  const hashes = hashLetters(text);
  // Each of these is a set of hashes, with one bit for each hash and at least 16 bits for each line.
  const words = 2 ** Math.ceil(Math.log2(hashes.length)) / 2;
  const [seenOnce, seenTwice] = [new Int32Array(words), new Int32Array(words)];
  for (let line = 1; line < hashes.length; line++) {
    const hash = hashes[line] as number;
    const word = (hash >>> 5) & (words - 1);
    (seenTwice[word] as number) |= (seenOnce[word] as number) & (1 << (hash & 31));
    (seenOnce[word] as number) |= 1 << (hash & 31);
  }
  const marks = new Uint8Array(hashes.length);
  for (let line = 1; line < hashes.length; line++) {
    const hash = hashes[line] as number;
    marks[line] = ((seenTwice[(hash >>> 5) & (words - 1)] as number) >>> (hash & 31)) & 1;
  }
  return marks;
}

/** Returns a hash (FNV-1a) of each line's letters, ignoring case. The index is the line's number. */
function hashLetters(text: string): Int32Array {
  // As local constants, these are compiled into the loop.
  const [LINE_FEED, CARRIAGE_RETURN, SMALL_A, SMALL_Z, LOWER_CASE_BIT] = [10, 13, 97, 122, 32];
  const hashes = new Int32Array(lineNumberAt(text, text.length) + 1);
  for (let line = 1, at = 0; line < hashes.length; line++) {
    let hash = 0x811c9dc5 | 0;
    while (at < text.length) {
      const code = text.charCodeAt(at++);
      const letter = code | LOWER_CASE_BIT;
      if (letter >= SMALL_A && letter <= SMALL_Z) hash = Math.imul(hash ^ letter, 0x01000193);
      else if (code === LINE_FEED || (code === CARRIAGE_RETURN && text.charCodeAt(at) !== LINE_FEED)) break;
    }
    // The low bits choose the place in a set, and by themselves they are poorly mixed.
    hashes[line] = hash ^ (hash >>> 15);
  }
  return hashes;
}
