// What `import` says: what became of the rows, and the options that would get more of them in.

import { listClues } from '../../core/clues.ts';
import { count, formatNumber, quote } from '../../core/text/wording.ts';
import { STDIN } from '../../tools/files/text-file.ts';
import type { ImportOptions } from '../../tools/import/categories.ts';
import type { Imported } from '../../tools/import/import.ts';
import { LABELLED_ROWS_SHOWN } from '../../tools/import/outcomes.ts';
import { type Group, listSample } from '../../tools/lists/groups.ts';
import { asOperand, shellCommand } from '../../tools/shell-quote.ts';
import { wrap } from '../screens/text.ts';
import { describeLayout, passedOverLines, unusedNotes } from './list-reading.ts';

const CATEGORIES_SHOWN = 60;
const WIDTH = 80;

export function importLines(report: Imported, target: string, options: ImportOptions): string[] {
  const { dryRun, replace } = options;
  const advice = adviceLines(report, options).map((line) => `  ${line}`);
  const { rows, list, simplified, duplicates, otherClue, clues } = report;
  return [
    `Read ${count(rows, 'row')} from ${list.path}, ${describeLayout(list)}.`,
    ...passedOverLines(report.passedOver, LABELLED_ROWS_SHOWN),
    ...(replace ? replacedLines : acceptedLines)(report, target, Boolean(dryRun)),
    ...section(simplified, 'Simplified', ({ from, to }) => `${quote(from)} to ${to}`),
    ...section(duplicates, 'Skipped as duplicates', String),
    ...section(
      otherClue,
      'Skipped as duplicates with another clue',
      ({ puzzle, kept, offered }) => `${puzzle} stays ${clues.get(kept)} and not ${clues.get(offered)}`,
    ),
    ...refusedLines(report),
    ...noteLines(report),
    ...(advice.length > 0 ? ['To get more in, run it again with:', ...advice] : []),
  ];
}

function replacedLines({ accepted, differences, backup }: Imported, target: string, dryRun: boolean): string[] {
  if (!differences) return [];
  const { added, removed, reclued } = differences;
  const counts = `${formatNumber(added.total)} added, ${formatNumber(removed.total)} removed, ${formatNumber(reclued.total)} given another clue`;
  return [
    `${dryRun ? 'Would replace' : 'Replaced'} ${target} with ${count(accepted.length, 'puzzle')}: ${counts}.`,
    ...section(added, '  Added', String),
    ...section(removed, '  Removed', String),
    ...section(reclued, '  Given another clue', String),
    ...(backup && dryRun ? [`Would keep the old puzzles in ${backup.path}.`] : []),
    ...(backup && !dryRun ? [`The old puzzles are kept in ${backup.path}. To restore them: ${backup.command}`] : []),
  ];
}

function acceptedLines(
  { accepted, byClue, clues, failed, firstNumber }: Imported,
  target: string,
  dryRun: boolean,
): string[] {
  if (accepted.length === 0) return [`Nothing to add to ${target}.`];
  const puzzles = count(accepted.length, 'puzzle');
  const title = failed
    ? `${puzzles} ready for ${target}:`
    : `${dryRun ? 'Would add' : 'Added'} ${puzzles} to ${target}, from number ${firstNumber}:`;
  const lines = [...clues].flatMap(([code, description]) => {
    const group = byClue.get(code);
    return group ? `  ${code} ${description}: ${formatNumber(group.total)} (${listSample(group)})` : [];
  });
  return [title, ...lines];
}

function refusedLines({ refusedRows, refused, unmapped, list }: Imported): string[] {
  if (refusedRows === 0) return [];
  const causes = [...refused].flatMap(([code, { total, sample }]) => [
    `  ${code}: ${formatNumber(total)}`,
    ...sample.map(({ place, problem }) => `    ${list.path}:${place}: ${problem.message}`),
  ]);
  return [`Refused ${count(refusedRows, 'row')}:`, ...causes, ...unmappedLines(unmapped)];
}

function unmappedLines(unmapped: Imported['unmapped']): string[] {
  if (unmapped.size === 0) return [];
  const groups = [...unmapped.values()].sort((one, other) => other.total - one.total);
  const items = groups
    .slice(0, CATEGORIES_SHOWN)
    .map(({ total, sample }) => `${quote(sample[0]?.category ?? '')} ${formatNumber(total)}`);
  if (groups.length > items.length) items.push(`and ${formatNumber(groups.length - items.length)} more`);
  const rows = groups.reduce((sum, { total }) => sum + total, 0);
  const title = `  unmapped: ${formatNumber(rows)}, in ${count(groups.length, 'category', 'categories')}`;
  return [title, ...wrap(items.join(', '), WIDTH - 4, /(?<=\d,) /).map((line) => `    ${line}`)];
}

/** What the user should know even if no row was refused. */
function noteLines({ list, losesAccent, keptCodes }: Imported): string[] {
  const codes = [...keptCodes].slice(0, 5);
  const play = shellCommand(['play', list.path === STDIN ? 'FILE' : asOperand(list.path), ...list.readingArgs]);
  return [
    ...unusedNotes(list, true),
    ...(list.notes ?? []),
    codes.length > 0 &&
      `Rows with the clue code ${codes.join(' or ')} keep it, because * takes only the rest. To change one, add --map ${codes[0]}=CLUE.`,
    (list.language || losesAccent) &&
      `A set holds only the letters A to Z; to keep ${list.language ? 'these words' : 'the accents'}, play the list as it is: ${play}`,
  ].filter((line) => typeof line === 'string');
}

/** All the options that would get refused rows in, so that the next try can be the last. */
function adviceLines(
  { list, clues, rows, refusedRows, refused, unmapped, simplifiable }: Imported,
  options: ImportOptions,
): string[] {
  if (refusedRows === 0 || list.language) return [];
  const needsClue = refused.has('missing-clue') && refusedRows === rows && unmapped.size === 0;
  const choices = `  (the clues are ${listClues(clues)})`;
  const badRows = Math.max(
    0,
    ...[...refused].map(([code, { total }]) => (needsClue && code === 'missing-clue' ? 0 : total)),
  );
  // Skipping every row would add nothing.
  const maySkip = !options.skipInvalid && !options.replace && badRows > 0 && badRows - simplifiable < rows;
  return [
    needsClue && [
      `--clue CLUE, to give them all one clue${options.map.length > 0 ? ', in place of the mappings' : ''}`,
      choices,
    ],
    needsClue && list.unused.size > 0 && '  or --clue-column C, if a column that is not used holds their clues',
    unmapped.size > 0 && ['--map "CATEGORY=CLUE" for each category, or --map "*=CLUE" for all the rest', choices],
    simplifiable > 0 && `--simplify, which respells ${count(simplifiable, 'puzzle')}`,
    maySkip && '--skip-invalid, to leave out the rows that are still refused',
  ].flatMap((lines) => lines || []);
}

function section<Item>(group: Group<Item>, title: string, show: (item: Item) => string): string[] {
  return group.total > 0 ? [`${title}: ${formatNumber(group.total)} (${listSample(group, show)})`] : [];
}
