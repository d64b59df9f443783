import { LONGEST_PUZZLE } from '../../core/rules.ts';
import { count } from '../../core/wording.ts';
import type { Listing } from '../../tools/list.ts';

export function listingLines({ name, puzzles, next }: Listing): string[] {
  const digits = String(puzzles.at(-1)?.number).length;
  const lines = puzzles.map(({ number, puzzle, clue }) => {
    const mark = number === next ? '  <- plays next' : '';
    return `${String(number).padStart(digits)}  ${puzzle.padEnd(LONGEST_PUZZLE)}  ${clue}${mark}`;
  });
  return [...lines, `${count(puzzles.length, 'puzzle')} from ${name}.`];
}
