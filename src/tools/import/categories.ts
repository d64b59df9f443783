import { type ClueTable, clueKey, findClue, requireClue } from '../../core/clues.ts';
import { type ClueCode, parseClueCode } from '../../core/rules.ts';
import type { ImportOptions } from './options.ts';

/** How a source's categories become the set's clues. */
export interface Categories {
  /** Whether a cell names a clue by itself, or in `--map`. */
  isClue(cell: string): boolean;
  /** What the source calls it: a code of another set stands for that set's description. */
  nameOf(cell: string): string;
  /** By `--clue`, else by `--map`, else as typed anywhere, else by `*`. */
  clueOf(cell: string): ClueCode | undefined;
}

export function categoriesOf(clues: ClueTable, theirs: ClueTable | undefined, options: ImportOptions): Categories {
  const forAll = options.clue === undefined ? undefined : requireClue(clues, options.clue);
  const mapped = new Map(options.map.map(([category, clue]) => [clueKey(category), requireClue(clues, clue)]));
  const nameOf = (cell: string): string => {
    const code = theirs && parseClueCode(cell);
    return (code && theirs.get(code)) ?? cell;
  };
  const named = (cell: string): ClueCode | undefined => {
    const name = nameOf(cell);
    const code = parseClueCode(cell);
    const same = code && clues.get(code) === name ? code : undefined;
    return mapped.get(clueKey(cell)) ?? mapped.get(clueKey(name)) ?? same ?? findClue(clues, name);
  };
  const known = new Map<string, ClueCode | undefined>([['', undefined]]);
  const remembered = (cell: string): ClueCode | undefined => {
    if (!known.has(cell)) known.set(cell, named(cell));
    return known.get(cell);
  };
  return {
    nameOf,
    isClue: (cell) => (remembered(cell) ?? parseClueCode(cell)) !== undefined,
    clueOf: (cell) => forAll ?? remembered(cell) ?? (cell ? mapped.get('*') : undefined),
  };
}
