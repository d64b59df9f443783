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
import { FAULTS, type Fault } from '../lists/faults.ts';
import { addTo, emptyGroup, type Group, groupIn } from '../lists/groups.ts';
import type { WordList } from '../lists/read.ts';
import type { Label, LabelledRow, ListedPuzzle, Place } from '../lists/word-list.ts';
import type { Records } from '../set/last-file.ts';
import type { Categories, ImportOptions } from './categories.ts';

export const LABELLED_ROWS_SHOWN = 10;

/** A dictionary's note on a plural or another form, as in "das Jahr, -e". Simplified, it would become a word. */
const GRAMMAR_ENDING = /(?:[,;] ?| \()["¨]?[-–~](?:["¨]|\u0308)?(?:\p{L}{1,4}|\(\p{L}\)\p{L}?)\)?(?:$|[,;])/u;

/** Why a row is refused: a puzzle's problem, or a fault of the row itself. */
type Refusal = { code: Problem['code'] | Fault; message: string };

/** What became of the source's rows. Each entry is accepted, a duplicate, a duplicate with another clue, or refused. */
export class Outcomes {
  /** The number of entries. The rows with a label are in `passedOver`. */
  rows = 0;
  passedOver = new Map<Label, Group<LabelledRow>>();
  accepted: PuzzleRecord[] = [];
  /** The number that each puzzle has in the set after the import. */
  numbers = new Map<Puzzle, number>();
  byClue = new Map<ClueCode, Group<Puzzle>>();
  simplified = emptyGroup<{ from: string; to: Puzzle }>();
  duplicates = emptyGroup<Puzzle>();
  otherClue = emptyGroup<{ puzzle: Puzzle; kept: ClueCode; offered: ClueCode }>();
  refusedRows = 0;
  /** A row with several problems is counted under each. */
  refused = new Map<Refusal['code'], Group<{ place: Place; problem: Refusal }>>();
  unmapped = new Map<string, Group<{ place: Place; category: string }>>();
  /** The number of rows with a puzzle that `--simplify` would make legal. */
  simplifiable = 0;
  /** A respelling, made or suggested, drops an accent. */
  losesAccent = false;
}

/** `kept` are the records that stay in the set. */
export async function judgeRows(
  list: WordList,
  kept: Records,
  categories: Categories,
  options: ImportOptions,
): Promise<Outcomes> {
  // A backup is restored with every record that it has.
  const keepsRepeats = options.replace && list.isSet && !categories.theirs;
  const outcomes = new Outcomes();
  const { accepted, numbers } = outcomes;
  for (const [index, record] of kept.entries())
    if (record && !numbers.has(record.puzzle)) numbers.set(record.puzzle, index + 1);
  const { separator, heading } = list.layout;

  await list.forEachItem((item) => {
    // --replace looks for puzzles among the rows with a label, so it needs them all.
    const keep = options.replace && item.label !== 'comment' ? Infinity : LABELLED_ROWS_SHOWN;
    if (item.label) return addTo(groupIn(outcomes.passedOver, item.label), item, keep);
    outcomes.rows++;
    const asWritten = asPuzzle(item.puzzle);
    const problem = item.fault || !asWritten ? findProblemBeyondSimplifying(item) : undefined;
    if (problem) return refuse(outcomes, item, [problem]);
    const simpler = asWritten ?? asPuzzle(simplify(item.puzzle));
    const puzzle = options.simplify ? simpler : asWritten;
    const { category, hasCodes = false } = item.columns ?? {};
    const cell = item.category || (category === undefined ? item.hint : '');
    // In a table, a row with nothing beside it may be a title, which `*` must not let in.
    const mayBeTitle =
      !cell && options.clue === undefined && (category !== undefined || Boolean(separator && item.columns && !heading));
    const clueCode = mayBeTitle ? undefined : categories.clueOf(cell, hasCodes);
    if (simpler && !asWritten) {
      outcomes.simplifiable += puzzle ? 0 : 1;
      outcomes.losesAccent ||= withoutAccents(item.puzzle) !== item.puzzle;
    }
    if (!puzzle || !clueCode) {
      const problems = puzzle ? [] : puzzleProblems(options.simplify ? simplify(item.puzzle) : item.puzzle);
      if (!clueCode && !cell)
        problems.push(new LazyProblem('missing-clue', () => `${quote(item.puzzle)} has no category`));
      return refuse(outcomes, item, problems, clueCode ? '' : categories.nameOf(cell, hasCodes));
    }
    const number = keepsRepeats ? undefined : numbers.get(puzzle);
    const twin = number && (kept[number - 1] ?? accepted[number - kept.length - 1])?.clueCode;
    if (twin === clueCode) return addTo(outcomes.duplicates, puzzle);
    if (twin) return addTo(outcomes.otherClue, { puzzle, kept: twin, offered: clueCode });
    numbers.set(puzzle, kept.length + accepted.push({ puzzle, clueCode }));
    addTo(groupIn(outcomes.byClue, clueCode), puzzle);
    if (!asWritten) addTo(outcomes.simplified, { from: item.puzzle, to: puzzle });
  });
  return outcomes;
}

/** A problem with a puzzle for which the usual advice, to simplify it, would be wrong. */
function findProblemBeyondSimplifying({ puzzle, text, fault }: ListedPuzzle): Refusal | undefined {
  if (fault) return { code: fault, message: `${quote(text)} ${FAULTS[fault]}` };
  if (!/[-–~]/.test(puzzle) || !GRAMMAR_ENDING.test(puzzle)) return undefined;
  return new LazyProblem('bad-character', () => `${quote(puzzle)} has the ending of another form in it; delete that`);
}

/** `category` is given if it has no clue. */
function refuse(outcomes: Outcomes, { place }: ListedPuzzle, problems: Refusal[], category = ''): void {
  outcomes.refusedRows++;
  for (const problem of problems) addTo(groupIn(outcomes.refused, problem.code), { place, problem });
  if (category) addTo(groupIn(outcomes.unmapped, clueKey(category)), { place, category });
}
