import { CannotRun } from '../../core/errors.ts';
import type { ListEntry } from '../../core/hangman/list-entry.ts';
import { type Problem, parseClueCode, parsePhrase } from '../../core/rules.ts';
import { UNDECODED } from '../files/text-file.ts';
import { addTo, type Group, groupIn } from './groups.ts';
import { readList } from './read-list.ts';
import type { ListFile } from './source.ts';
import type { Item, Layout, ListOptions } from './word-list.ts';

type LeftOut = Map<Problem['code'], Group<Item['place']>>;

export interface Playable {
  layout: Layout;
  entries: ListEntry[];
  leftOut: LeftOut;
}

/** The entries of a list that are phrases, each once. There may be none. */
export async function playableEntries(file: ListFile, options: Omit<ListOptions, 'isClue'>): Promise<Playable> {
  const { layout, each } = readList(file, { ...options, isClue: (cell) => parseClueCode(cell) !== undefined });
  const entries: ListEntry[] = [];
  const leftOut: LeftOut = new Map();
  const seen = new Set<string>();
  let items = 0;
  await each(({ place, puzzle, category, hint, problem }) => {
    items++;
    const { value: phrase, problems } = parsePhrase(puzzle);
    const code = problem?.code ?? (category.includes(UNDECODED) ? 'bad-encoding' : problems?.[0]?.code);
    if (code || !phrase || seen.add(phrase).size === entries.length)
      return addTo(groupIn(leftOut, code ?? 'duplicate'), place);
    entries.push({ phrase, category: asClue(category, file), hint: asClue(hint) });
  });
  if ((leftOut.get('bad-encoding')?.total ?? 0) * 2 > items) {
    throw new CannotRun(
      `most of ${file.path} is not ${file.encoding ?? 'UTF-8'} text; ` +
        'add --encoding windows-1252, or whichever encoding it is in, or save it as UTF-8',
    );
  }
  return { layout, entries, leftOut };
}

/** A bare number tells a player nothing, unless a clue file says what it means. */
function asClue(cell: string, file?: ListFile): string | null {
  if (cell === '') return null;
  if (!/^[\s\d.]*$/.test(cell)) return /\s\s|[^\S ]|^ | $/.test(cell) ? cell.replace(/\s+/g, ' ').trim() : cell;
  const code = parseClueCode(cell);
  return (code && file?.clues?.table.get(code)) ?? null;
}
