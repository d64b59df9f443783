import { quote } from '../../../core/text/wording.ts';
import { lineNumberAt } from '../../files/lines.ts';
import { puzzleOf, type Rule } from './rule.ts';

/** Warns of a good record whose puzzle is also in an earlier good record. */
export const duplicate: Rule = {
  code: 'duplicate',
  create({ files: { puzzles }, location, report }) {
    if (!puzzles) return {};
    const findFirstLine = firstLineFinder(puzzles.text, lineNumberAt(puzzles.text, puzzles.text.length));
    return {
      record(record) {
        const { source, from, to, line, number } = record;
        const first = findFirstLine(source, from, to, line);
        if (first === line) return;
        report(() => ({
          file: puzzles.path,
          line,
          number,
          message: `${quote(puzzleOf(record))} is already on line ${first}${location ? '' : '; remove one'}`,
          remedy: location && { intro: 'keep only the first with', command: ['remove', '--duplicates'], location },
        }));
      },
    };
  },
};

/** Remembers the puzzle that is in `text` between `from` and `to`, and returns the first line that had it. */
type FirstLine = (text: string, from: number, to: number, line: number) => number;

/**
 * A Map from puzzle to line would do the same, but makes checking a million records several times slower.
 * A puzzle that lies between quotes in the file's own text is remembered by its place there, and needs no string.
 */
export function firstLineFinder(fileText: string, lines: number): FirstLine {
  // This is an open-addressing hash table, at most half full. A slot holds a hash, then a line (0 if it is empty).
  const slots = new Int32Array(2 * 2 ** Math.ceil(Math.log2(2 * lines + 2)));
  // This says where each line's puzzle is: an offset in the file's text or, if it is negative, a place in `respelt`.
  const places = new Int32Array(lines + 1);
  const respelt: string[] = [];
  const puzzleOn = (line: number): string | undefined => {
    const place = places[line] as number;
    return place < 0 ? respelt[-place - 1] : fileText.slice(place, fileText.indexOf('"', place));
  };
  return (text, from, to, line) => {
    const bits = hash(text, from, to);
    for (let probe = 2 * bits; ; probe += 2) {
      const slot = probe & (slots.length - 1);
      const first = slots[slot + 1] as number;
      if (first === 0) {
        slots[slot] = bits;
        slots[slot + 1] = line;
        places[line] = text === fileText ? from : -respelt.push(text.slice(from, to));
        return line;
      }
      if (slots[slot] === bits && puzzleOn(first) === text.slice(from, to)) return first;
    }
  };
}

/**
 * Computes FNV-1a. The high bits are folded into the low ones, which choose the slot, and the result is a small
 * integer.
 */
function hash(text: string, from: number, to: number): number {
  let bits = 0x811c9dc5 | 0;
  for (let at = from; at < to; at++) bits = Math.imul(bits ^ text.charCodeAt(at), 0x01000193);
  return (bits ^ (bits >>> 15)) & 0x1fffffff;
}
