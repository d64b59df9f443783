import { type ClueTable, clueKey, findClue, noSuchClue } from '../../core/clues.ts';
import { Refused } from '../../core/errors.ts';
import type { ClueCode } from '../../core/rules.ts';
import type { ImportOptions } from './options.ts';

/** Returns the function that gives a source's category its clue: by `--map`, else as typed anywhere, else by `*`. */
export function categoryMapper(clues: ClueTable, options: ImportOptions): (category: string) => ClueCode | undefined {
  const demand = (typed: string): ClueCode => {
    const code = findClue(clues, typed);
    if (!code) throw new Refused(noSuchClue(clues, typed));
    return code;
  };
  if (options.clue !== undefined) {
    const code = demand(options.clue);
    return () => code;
  }
  const mapped = new Map(options.map.map(([category, clue]) => [clueKey(category), demand(clue)]));
  const known = new Map<string, ClueCode | undefined>([['', undefined]]);
  return (category) => {
    if (!known.has(category))
      known.set(category, mapped.get(clueKey(category)) ?? findClue(clues, category) ?? mapped.get('*'));
    return known.get(category);
  };
}
