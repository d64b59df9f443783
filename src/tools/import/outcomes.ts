import { clueKey } from '../../core/clues.ts';
import { withoutAccents } from '../../core/letters.ts';
import {
  asPuzzle,
  type ClueCode,
  type Fault,
  type Flaw,
  type Puzzle,
  type PuzzleRecord,
  puzzleFlaws,
} from '../../core/rules.ts';
import { simplify } from '../../core/simplify.ts';
import { quote } from '../../core/wording.ts';
import { addTo, emptyGroup, type Group, groupIn } from '../lists/groups.ts';
import type { Item, WordList } from '../lists/word-list.ts';
import type { Categories } from './categories.ts';

/** What became of the source's rows. Each is accepted, a duplicate, a duplicate with another clue, or refused. */
export interface Outcomes {
  rows: number;
  accepted: PuzzleRecord[];
  byClue: Map<ClueCode, Group<Puzzle>>;
  simplified: Group<{ from: string; to: Puzzle }>;
  duplicates: Group<Puzzle>;
  otherClue: Group<{ puzzle: Puzzle; kept: ClueCode; offered: ClueCode }>;
  refusedRows: number;
  /** A row with several faults is counted under each. */
  refused: Map<Fault['code'], Group<{ place: Item['place']; explain(): string }>>;
  unmapped: Map<string, Group<{ place: Item['place']; category: string }>>;
  /** Rows with a puzzle that `--simplify` would make legal. */
  simplifiable: number;
  /** Rows whose respelling drops a comma or colon between words. */
  punctuated: number;
  /** A respelling, made or suggested, drops an accent. */
  losesAccent: boolean;
}

export async function outcomesOf(
  { layout, each }: WordList,
  kept: readonly (PuzzleRecord | undefined)[],
  categories: Categories,
  simplifying = false,
): Promise<Outcomes> {
  const seen = new Map<Puzzle, ClueCode>();
  for (const record of kept) if (record && !seen.has(record.puzzle)) seen.set(record.puzzle, record.clueCode);
  const outcomes = noOutcomes();
  const hintsStandIn = layout.columns?.category === undefined;
  // Elsewhere a row with nothing beside it may be a title, which `*` must not let in.
  const hintsOptional =
    hintsStandIn && (layout.form === 'json' || Boolean(layout.columns && layout.heading && !layout.sectioned));

  await each((item) => {
    outcomes.rows++;
    const { fault } = item;
    if (fault) return refuse(outcomes, item, [{ code: fault.code, explain: () => fault.message }]);
    const asWritten = asPuzzle(item.puzzle);
    const simpler = asWritten ?? asPuzzle(simplify(item.puzzle));
    const puzzle = simplifying ? simpler : asWritten;
    const cell = item.category || (hintsStandIn ? item.hint : '');
    const clueCode = categories.clueOf(cell) ?? (hintsOptional ? categories.clueOf('*') : undefined);
    if (simpler && !asWritten) {
      outcomes.simplifiable += puzzle ? 0 : 1;
      outcomes.punctuated += /[,:] /.test(item.puzzle) ? 1 : 0;
      outcomes.losesAccent ||= withoutAccents(item.puzzle) !== item.puzzle;
    }
    if (!puzzle || !clueCode) {
      const flaws = puzzle ? [] : puzzleFlaws(simplifying ? simplify(item.puzzle) : item.puzzle);
      if (!clueCode && !cell)
        flaws.push({ code: 'missing-clue', explain: () => `${quote(item.puzzle)} has no category` });
      return refuse(outcomes, item, flaws, clueCode ? '' : categories.nameOf(cell));
    }
    const twin = seen.get(puzzle);
    if (twin === clueCode) return addTo(outcomes.duplicates, puzzle);
    if (twin) return addTo(outcomes.otherClue, { puzzle, kept: twin, offered: clueCode });
    seen.set(puzzle, clueCode);
    outcomes.accepted.push({ puzzle, clueCode });
    addTo(groupIn(outcomes.byClue, clueCode), puzzle);
    if (!asWritten) addTo(outcomes.simplified, { from: item.puzzle, to: puzzle });
  });
  return outcomes;
}

/** `category` is given if it has no clue. */
function refuse(outcomes: Outcomes, { place }: Item, flaws: Flaw[], category = ''): void {
  outcomes.refusedRows++;
  for (const { code, explain } of flaws) addTo(groupIn(outcomes.refused, code), { place, explain });
  if (category) addTo(groupIn(outcomes.unmapped, clueKey(category)), { place, category });
}

function noOutcomes(): Outcomes {
  return {
    rows: 0,
    accepted: [],
    byClue: new Map(),
    simplified: emptyGroup(),
    duplicates: emptyGroup(),
    otherClue: emptyGroup(),
    refusedRows: 0,
    refused: new Map(),
    unmapped: new Map(),
    simplifiable: 0,
    punctuated: 0,
    losesAccent: false,
  };
}
