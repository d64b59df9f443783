// The tables of `list --progress`, for a parent or a teacher.
import type { Player } from '../../core/history/saved-games.ts';
import { wordKey } from '../../core/practice/grades.ts';
import { commonSlips, type Learner, learnerOf, type QuizScore } from '../../core/practice/learners.ts';
import { count, formatNumber, printable } from '../../core/text/wording.ts';
import { today } from '../args/game-options.ts';
import { padded, shortened, widthOf, wrap } from '../screens/text.ts';

const STATES = ['learning', 'new', 'known'] as const;
/** The marks of the grid, from the weakest. */
const MARKS = { wrong: '✗', learning: '○', new: '·', known: '✓' };
const LEGEND = '✓ known, ○ learning, ✗ wrong last time, · new.';
const SLIPS_SHOWN = 3;
/** The last column of a table is cut to fit, but not below this width. */
const NARROWEST_SLIPS = 16;

/** What `--progress` gives in each format of `list`. */
export interface ProgressReport {
  lines(): string[];
  /** The fields that an entry gains in JSON. */
  fieldsOf(phrase: string): object;
  /** The columns that CSV gains, and their cells in each of an entry's rows. */
  heading: string[];
  rowsOf(phrase: string): unknown[][];
}

/** The report covers those of `others` who have played any of the words, if one of them has a name. Otherwise it covers `chosen`. */
export function progressReport(phrases: string[], chosen: Player, others: Player[], columns: number): ProgressReport {
  const words = new Set(phrases.map(wordKey));
  const own = learnerOf(chosen, words, today());
  const learners = others.map((player) => learnerOf(player, words, today())).filter(({ days }) => days > 0);
  const named = learners.filter(({ name }) => name);
  const isClass = named.length > 0;
  const byName = (phrase: string): object =>
    Object.fromEntries(named.map(({ name, schedule }) => [name, schedule.progressOf(phrase)]));
  return {
    lines: () => (isClass ? classLines(phrases, learners, columns) : playerLines(phrases, own, columns)),
    fieldsOf: (phrase) => ({
      progress: own.schedule.progressOf(phrase),
      players: isClass ? byName(phrase) : undefined,
    }),
    heading: ['state', 'games', 'lastPlayed', 'due', 'slips', ...(isClass ? ['player'] : [])],
    rowsOf: (phrase) =>
      (isClass ? learners : [own]).map(({ name, schedule }) => {
        const { state, games, lastPlayed, due, slips } = schedule.progressOf(phrase);
        return [state, games, lastPlayed, due, printable(slips.join('; ')), ...(isClass ? [printable(name)] : [])];
      }),
  };
}

/** One player's words. Those that need work come first, and of those the ones that are due soonest. */
function playerLines(phrases: string[], learner: Learner, columns: number): string[] {
  const { name, schedule, days, lastQuiz } = learner;
  const words = phrases.map((phrase) => ({ phrase, ...schedule.progressOf(phrase) }));
  const groups = STATES.map((state) => words.filter((word) => word.state === state));
  const sorted = groups.flatMap((group) =>
    group.sort((one, other) => (one.due ?? '').localeCompare(other.due ?? '') || other.slips.length - one.slips.length),
  );
  const rows = sorted.map(({ phrase, state, games, due, slips }) => [
    phrase,
    state,
    games > 0 ? String(games) : '',
    due ? describeDay(schedule.standingOf(phrase).dueIn) : '',
    slips.join('; '),
  ]);
  const counts = STATES.map((state, index) => `${formatNumber(groups[index]?.length ?? 0)} ${state}`);
  return [
    ...table(['Word', 'State', 'Games', 'Due', 'Misspelt as'], rows, columns),
    ...wrap(`${count(words.length, 'word')}${name && ` of ${asLineStart(name)}`}: ${counts.join(', ')}.`, columns),
    ...(lastQuiz ? wrap(`Practised on ${count(days, 'day')}. Last quiz: ${describeQuiz(lastQuiz)}.`, columns) : []),
  ];
}

/** A grid of words and players, with the weakest words first, and then a line for each player. */
function classLines(phrases: string[], learners: Learner[], columns: number): string[] {
  const words = phrases.map((phrase) => {
    const marks = learners.map(({ schedule }) => {
      const { state } = schedule.standingOf(phrase);
      return MARKS[state === 'learning' && schedule.wentWrongLast(phrase) ? 'wrong' : state];
    });
    const total = (wanted: string): number => marks.filter((mark) => mark === wanted).length;
    return { phrase, marks, wrong: total(MARKS.wrong), known: total(MARKS.known), unseen: total(MARKS.new) };
  });
  words.sort((one, other) => other.wrong - one.wrong || one.known - other.known || one.unseen - other.unseen);
  const rows = words.map(({ phrase, marks }) => {
    const slips = commonSlips(learners, phrase).slice(0, SLIPS_SHOWN);
    return [phrase, ...marks, slips.map(([slip, times]) => (times > 1 ? `${slip} (${times})` : slip)).join('; ')];
  });

  // If the names do not fit across the window, the players' numbers head the grid.
  const names = learners.map(({ name }) => name || 'No name');
  const longestWord = phrases.reduce((most, phrase) => Math.max(most, widthOf(phrase)), 0);
  const isNumbered = longestWord + 2 + widthOf(names.join('  ')) > columns;
  const numbers = learners.map((_, index) => String(index + 1));
  const players = learners.map(({ days, lastQuiz }, index) => [
    `${isNumbered ? `${numbers[index]} ` : ''}${names[index]}`,
    `${words.filter(({ marks }) => marks[index] === MARKS.known).length} of ${words.length}`,
    String(days),
    lastQuiz ? describeQuiz(lastQuiz) : '',
  ]);
  return [
    ...table(['Word', ...(isNumbered ? numbers : names), 'Misspelt as'], rows, columns, isNumbered ? 1 : 2),
    ...wrap(LEGEND, columns),
    '',
    ...table(['Player', 'Known', 'Days', 'Last quiz'], players, columns),
  ];
}

/** Columns that do not fit the window go into a further block, which has the first column again. */
function table(heading: string[], body: string[][], columns: number, gap = 2): string[] {
  const rows = [heading, ...body].map(([first = '', ...rest]) => [
    shortened(asLineStart(first), Math.floor(columns / 2)),
    ...rest.map(printable),
  ]);
  const widths = heading.map((_, at) => gap + rows.reduce((most, row) => Math.max(most, widthOf(row[at] ?? '')), 0));
  const blocks: number[][] = [];
  let used = Infinity;
  for (const [at, width] of [...widths.entries()].slice(1)) {
    const needed = Math.min(width - gap, at === widths.length - 1 ? NARROWEST_SLIPS : Infinity);
    if (used + needed > columns || blocks.length === 0) {
      blocks.push([0]);
      used = widths[0] as number;
    }
    blocks.at(-1)?.push(at);
    used += width;
  }
  return blocks.flatMap((block, index) => {
    const filled = rows.filter((row) => index === 0 || block.slice(1).some((at) => row[at]));
    const lines = filled.map((row) => block.map((at) => padded(row[at] ?? '', widths[at] as number)).join(''));
    if (index > 0 && lines.length === 1) return [];
    return [...(index > 0 ? [''] : []), ...lines.map((line) => shortened(line.trimEnd(), columns))];
  });
}

/** GitHub Actions takes a line that starts with two colons for a command, so a word that does is quoted. */
function asLineStart(text: string): string {
  return printable(text).replace(/(?<=^|\s)::\S*/g, '"$&"');
}

function describeQuiz({ on, right, asked, wasStopped }: QuizScore): string {
  return `${right} of ${asked}${wasStopped ? ', stopped' : ''}, ${on === today() ? 'today' : on}`;
}

/** For example: tomorrow, or in 3 days. */
export function describeDay(days: number): string {
  return days <= 0 ? 'today' : days === 1 ? 'tomorrow' : `in ${days} days`;
}
