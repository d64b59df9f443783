/** Remembers the puzzle that lies in `text` between two places, and returns the line on which it was first seen. */
type FirstLine = (text: string, from: number, to: number, line: number) => number;

/**
 * A Map from puzzle to line would do the same, but makes checking a million records several times slower.
 * A puzzle that lies between quotes in the file's own text is remembered by its place there, and needs no string.
 */
export function firstLineFinder(fileText: string, lines: number): FirstLine {
  // An open-addressing hash table, never more than half full. A slot is two numbers: a hash, and a line or 0.
  const slots = new Int32Array(2 * 2 ** Math.ceil(Math.log2(2 * lines + 2)));
  // For each line, a place in the file's text or, below zero, in `respelt`.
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

/** FNV-1a, with the high bits folded into the low ones that choose the slot, and cut to a small integer. */
function hash(text: string, from: number, to: number): number {
  let bits = 0x811c9dc5 | 0;
  for (let at = from; at < to; at++) bits = Math.imul(bits ^ text.charCodeAt(at), 0x01000193);
  return (bits ^ (bits >>> 15)) & 0x1fffffff;
}
