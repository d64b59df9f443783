import { findClue, listClues } from '../../core/clues.ts';
import { count } from '../../core/wording.ts';
import type { Imported } from '../../tools/import/import.ts';
import type { ImportOptions } from '../../tools/import/options.ts';

/** The options that would get refused rows in, all at once, so that the next try can be the last. */
export function adviceLines(report: Imported, options: ImportOptions): string[] {
  if (report.refusedRows === 0) return [];
  const layout = layoutAdvice(report, options);
  const advice = [
    report.refused.has('bad-encoding') && '--encoding windows-1252, or whichever encoding the file is in',
    ...(layout.length > 0 ? layout : rowAdvice(report, options)),
  ].filter(Boolean);
  return advice.length > 0 ? ['To get more in, run it again with:', ...advice.map((line) => `  ${line}`)] : [];
}

/** While the file is being read the wrong way, advice about its rows would mislead. */
function layoutAdvice({ columns, refused, unmapped, variety, clues }: Imported, options: ImportOptions): string[] {
  if (!columns && refused.has('missing-clue')) {
    return ['--clue CLUE, if it is a plain list', '--delimiter D, if something else divides its cells'];
  }
  if (columns?.clue === undefined || unmapped.size === 0) return [];
  const clueLike = [...variety].filter((cell) => findClue(clues, cell)).length;
  const chosen = options.puzzleColumn !== undefined;
  const swapped = unmapped.size > variety.size * 1.5 || (!chosen && clueLike * 2 >= variety.size);
  return swapped
    ? [`--puzzle-column ${columns.clue + 1} --clue-column ${columns.puzzle + 1}, as the columns look swapped`]
    : [];
}

function rowAdvice(report: Imported, options: ImportOptions): (string | false)[] {
  const { unmapped, simplifiable, refused, columns, heading, rows, refusedRows, clues } = report;
  const [first] = unmapped.values();
  const mayBeHeading = !heading && first?.total === 1 && first.sample[0]?.line === 1 && rows > 1;
  const mayBeTable = !columns && refused.get('bad-character')?.total === rows;
  return [
    mayBeHeading && '--header, if line 1 is a heading',
    mayBeTable && '--puzzle-column C, if it is a table and not a plain list',
    unmapped.size > 0 && `--map "CATEGORY=CLUE" for each category, or --map "*=CLUE" for all the rest`,
    unmapped.size > 0 && `  (the clues are ${listClues(clues)})`,
    simplifiable > 0 && `--simplify, which respells ${count(simplifiable, 'puzzle')}`,
    !options.skipInvalid &&
      (refused.size > 0 || refusedRows < rows) &&
      '--skip-invalid, to leave out the rows that are still refused',
  ];
}
