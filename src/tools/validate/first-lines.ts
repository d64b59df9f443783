/**
 * Returns the function that remembers a puzzle's line, and tells the line on which it was first seen.
 * A Map would do the same, but makes checking a million records about a fifth slower.
 */
export function firstLineFinder(mostPuzzles: number): (puzzle: string, line: number) => number {
  // An open-addressing hash table, never more than half full. A slot holds a place in the two lists, from 1.
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * mostPuzzles + 2)));
  const puzzles: string[] = [];
  const lines: number[] = [];
  return (puzzle, line) => {
    for (let probe = hash(puzzle); ; probe++) {
      const slot = probe & (slots.length - 1);
      const entry = (slots[slot] as number) - 1;
      if (entry < 0) {
        slots[slot] = puzzles.push(puzzle);
        lines.push(line);
        return line;
      }
      if (puzzles[entry] === puzzle) return lines[entry] as number;
    }
  };
}

/** FNV-1a, with the high bits folded into the low ones that choose the slot. */
function hash(text: string): number {
  let bits = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) bits = Math.imul(bits ^ text.charCodeAt(at), 0x01000193);
  return bits ^ (bits >>> 15);
}
