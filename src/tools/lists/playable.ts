// What play, list and arena take from a word list: each entry that is a phrase, once.
import { type ClueTable, clueKey } from '../../core/clues.ts';
import type { ListEntry } from '../../core/hangman/list-entry.ts';
import { LONGEST_LINE, parseClueCode } from '../../core/rules.ts';
import { checkEntry, type Fault } from './faults.ts';
import { addTo, type Group, groupIn } from './groups.ts';
import type { WordList } from './read.ts';
import type { Item, Label, ListedPuzzle } from './word-list.ts';

/** Why a row is not played. */
export type Cause = Label | Fault | 'duplicate';

export interface Playable extends WordList {
  /** There may be none. */
  entries: ListEntry[];
  passedOver: Map<Cause, Group<Pick<Item, 'place' | 'text'>>>;
  /** The categories of the rows that cannot be played, in capitals. An empty one stands for a row that could be in any. */
  unplayableIn: Set<string>;
}

/** `keepPassedOver` is how many rows to keep of each cause. The default is a few. */
export async function takePlayable(list: WordList, keepPassedOver?: number): Promise<Playable> {
  const playable: Playable = { ...list, entries: [], passedOver: new Map(), unplayableIn: new Set() };
  const { language, clues, entries, passedOver } = playable;
  const passOver = ({ place, text }: Item, cause: Cause): void =>
    addTo(groupIn(passedOver, cause), { place, text }, keepPassedOver);
  const categoryOf = ({ category, columns }: ListedPuzzle): string | null =>
    toClue(category, columns?.hasCodes ? clues?.table : undefined);

  const seen = new Set<string>();
  // Most lists have no repeat, and a map costs a long list much more than a set does.
  let byPhrase: Map<string, ListEntry> | undefined;
  await list.forEachItem((item) => {
    if (item.label) return passOver(item, item.label);
    const { category, hint } = item;
    const { phrase, fault } = checkEntry(item, language);
    if (!phrase) {
      playable.unplayableIn.add(item.fault ? '' : clueKey(categoryOf(item) ?? category));
      return passOver(item, fault as Fault);
    }
    if (seen.add(phrase).size === entries.length) {
      byPhrase ??= new Map(entries.map((entry) => [entry.phrase, entry]));
      return addHint(byPhrase.get(phrase) as ListEntry, item) ? undefined : passOver(item, 'duplicate');
    }
    const entry: ListEntry = {
      number: entries.length + 1,
      phrase,
      category: categoryOf(item),
      hint: toClue(hint),
      alphabet: language,
    };
    if (category && !entry.category) entry.group = category.trim();
    const number = entry.group ?? (entry.hint ? '' : hint.trim());
    if (number) addTo(groupIn(list.unused, 'numbers, which are no clues'), number);
    byPhrase?.set(phrase, entry);
    entries.push(entry);
  });
  return playable;
}

/** A word that comes twice with different hints is one entry with both. Returns false if the row adds nothing. */
function addHint(entry: ListEntry, { hint, category, columns }: ListedPuzzle): boolean {
  const [old, added] =
    columns?.hasOwnClues && !hint ? [entry.hint ?? entry.category, toClue(category)] : [entry.hint, toClue(hint)];
  if (!added || (old && (old.length > LONGEST_LINE || `; ${clueKey(old)}; `.includes(`; ${clueKey(added)}; `))))
    return false;
  entry.hint = old ? `${old}; ${added}` : added;
  return true;
}

/** A bare number tells a player nothing, unless it is a clue code. */
function toClue(cell: string, clues?: ClueTable): string | null {
  if (cell === '') return null;
  // Nearly every clue is already tidy, and this one test is the quickest way to see that.
  if (/^[A-Za-z][!-~]*(?: [!-~]+)*$/.test(cell)) return cell;
  if (!/^[\s\d.]*$/.test(cell)) return cell.replace(/\s+/g, ' ').trim();
  const code = parseClueCode(cell);
  return (code && clues?.get(code)) ?? null;
}
