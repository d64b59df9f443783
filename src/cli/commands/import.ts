import { CannotRun, Refused } from '../../core/errors.ts';
import { count, quote } from '../../core/wording.ts';
import { readSource } from '../../tools/files/text-file.ts';
import { importPuzzles } from '../../tools/import/import.ts';
import type { ImportOptions } from '../../tools/import/options.ts';
import { defineCommand } from '../command.ts';
import { EXIT } from '../exit-codes.ts';
import { chosenReading, chosenSet, flag, setOptions, simplifyOption, sourceOf, value } from '../options.ts';
import { printPlain } from '../output.ts';
import { withProgress } from '../progress.ts';
import { adviceLines } from '../reports/import-advice.ts';
import { importLines } from '../reports/import-report.ts';

export const importCommand = defineCommand({
  name: 'import',
  summary: "Add a word list or a spreadsheet's CSV, in one write",
  operands: { usage: 'FILE|-', least: 1, most: 1 },
  options: {
    clue: {
      ...value('CLUE', 'one clue for all; without --puzzle-column, each whole line is a puzzle'),
      conflicts: ['clue-column', 'map'],
    },
    'puzzle-column': value('C', 'the column of the puzzles, by heading or from 1'),
    'clue-column': value('C', 'the column of the clues or categories'),
    header: flag('The first row is a heading'),
    map: { ...value('CATEGORY=CLUE', 'give a category a clue; repeatable; * takes the rest'), array: true },
    delimiter: value('D', 'the character between the cells, or tab'),
    encoding: value('NAME', "the source's encoding, such as windows-1252"),
    simplify: simplifyOption,
    'skip-invalid': flag('Import the good rows even if others are refused'),
    'dry-run': flag('Report and exit as the real run would, but write nothing'),
    data: setOptions.data,
  },
  examples: [
    ['hangman import animals.txt --clue thing', 'A plain list, one puzzle a line'],
    ['hangman import quiz.csv --dry-run', 'See what a table needs; the report says which option to add'],
    ['hangman import quiz.csv --map landmark=place --map "*=thing" --simplify', 'Give its categories clues'],
  ],
  async run({ options, operands: [operand = ''] }) {
    const importing: ImportOptions = {
      clue: options.clue,
      puzzleColumn: options['puzzle-column'],
      clueColumn: options['clue-column'],
      header: options.header,
      map: (options.map ?? []).map(parseMapping),
      delimiter: options.delimiter && parseDelimiter(options.delimiter),
      simplify: options.simplify,
      skipInvalid: options['skip-invalid'],
      dryRun: options['dry-run'],
    };
    const set = chosenSet({ data: options.data });
    const report = await withProgress(async () =>
      importPuzzles(set, await readSource(sourceOf(operand), chosenReading(options)), importing),
    );
    await printPlain([...importLines(report, set.puzzles, importing), ...adviceLines(report, importing)]);
    if (report.failed)
      throw new Refused(`${count(report.refusedRows, 'row')} refused, so nothing was written to ${set.puzzles}`);
    return EXIT.done;
  },
});

function parseMapping(typed: string): [string, string] {
  const [, category, clue] = /^(.+)=(.+)$/.exec(typed) ?? [];
  if (!category || !clue) throw new CannotRun(`--map takes CATEGORY=CLUE, such as "Landmark=2", not ${quote(typed)}`);
  return [category, clue];
}

function parseDelimiter(typed: string): string {
  if (typed === 'tab' || typed === '\\t') return '\t';
  if (/^[^"\r\n]$/.test(typed)) return typed;
  throw new CannotRun(`--delimiter takes one character other than a quote, or the word tab, not ${quote(typed)}`);
}
