import { type ClueTable, clueKey, findClue, requireClue } from '../../core/clues.ts';
import type { ClueCode } from '../../core/rules.ts';
import type { ImportOptions } from './options.ts';

/** Returns the function that gives a source's category its clue: by `--map`, else as typed anywhere, else by `*`. */
export function categoryMapper(clues: ClueTable, options: ImportOptions): (category: string) => ClueCode | undefined {
  if (options.clue !== undefined) {
    const code = requireClue(clues, options.clue);
    return () => code;
  }
  const mapped = new Map(options.map.map(([category, clue]) => [clueKey(category), requireClue(clues, clue)]));
  const known = new Map<string, ClueCode | undefined>([['', undefined]]);
  return (category) => {
    if (!known.has(category))
      known.set(category, mapped.get(clueKey(category)) ?? findClue(clues, category) ?? mapped.get('*'));
    return known.get(category);
  };
}
