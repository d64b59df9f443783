import { clueKey } from '../../core/clues.ts';
import {
  asPuzzle,
  type ClueCode,
  LazyProblem,
  type Problem,
  type Puzzle,
  type PuzzleRecord,
  puzzleProblems,
} from '../../core/rules.ts';
import { simplify, withoutAccents } from '../../core/text/letters.ts';
import { quote } from '../../core/text/wording.ts';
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
  /** A row with several problems is counted under each. */
  refused: Map<Problem['code'], Group<{ place: Item['place']; explain(): string }>>;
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
    const { problem } = item;
    if (problem) return refuse(outcomes, item, [problem]);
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
      const problems = puzzle ? [] : puzzleProblems(simplifying ? simplify(item.puzzle) : item.puzzle);
      if (!clueCode && !cell)
        problems.push(new LazyProblem('missing-clue', () => `${quote(item.puzzle)} has no category`));
      return refuse(outcomes, item, problems, clueCode ? '' : categories.nameOf(cell));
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
function refuse(outcomes: Outcomes, { place }: Item, problems: Problem[], category = ''): void {
  outcomes.refusedRows++;
  for (const found of problems) addTo(groupIn(outcomes.refused, found.code), { place, explain: () => found.message });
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
