import { CannotRun, Refused } from '../../core/errors.ts';
import { count, quote } from '../../core/text/wording.ts';
import { defineCommand } from '../args/command.ts';
import { chosenSetToChange, flag, setOptions, simplifyOption, value } from '../args/options.ts';
import { listOptions } from '../args/word-list.ts';
import { printDone, printPlain } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';

export const importCommand = defineCommand({
  name: 'import',
  summary: 'Add the puzzles of a word list, a spreadsheet or another set to your set',
  operands: { usage: 'FILE|-', least: 1, most: 1 },
  options: {
    clue: {
      ...value('CLUE', 'one clue for all the puzzles'),
      conflicts: ['clue-column', 'map'],
    },
    ...listOptions,
    map: { ...value('CATEGORY=CLUE', 'give a category a clue; repeatable; * takes the rest'), array: true },
    encoding: value('NAME', "the source's encoding, such as windows-1252"),
    simplify: simplifyOption,
    'skip-invalid': flag('Import the good rows even if others are refused'),
    replace: flag('Make the source the whole set; the old file is kept as HMPuzz.dat.bak'),
    'dry-run': flag('Report and exit as the real run would, but write nothing'),
    data: setOptions.data,
  },
  examples: [
    ['hangman import animals.txt --clue thing', 'A plain list, one puzzle a line'],
    ['hangman import quiz.csv --dry-run', 'See what a table needs; the report says which option to add'],
    ['hangman import quiz.csv --map landmark=place --map "*=thing" --simplify', 'Give its categories clues'],
    ['hangman import set.csv --replace', 'Bring back what list --format csv saved, with your changes'],
  ],
  async run({ options, operands: [operand = ''] }) {
    const map = (options.map ?? []).map(parseMapping);
    const importing = { ...options, map, skipInvalid: options['skip-invalid'], dryRun: options['dry-run'] };
    const [{ settleList }, { importPuzzles }, { importLines }] = await Promise.all([
      import('../lists/open-list.ts'),
      import('../../tools/import/import.ts'),
      import('../reports/import-report.ts'),
    ]);
    const set = chosenSetToChange({ data: options.data });
    const list = await settleList(operand, options, options.clue !== undefined);
    const report = await withProgress(() => importPuzzles(set, list, importing));
    const print = report.hasChanges && !importing.dryRun ? printDone : printPlain;
    await print(importLines(report, set.puzzles, importing));
    if (report.failed)
      throw new Refused(`${count(report.refusedRows, 'row')} refused, so nothing was written to ${set.puzzles}`);
  },
});

function parseMapping(typed: string): [string, string] {
  const [, category, clue] = /^(.+)=(.+)$/.exec(typed) ?? [];
  if (!category || !clue) throw new CannotRun(`--map takes CATEGORY=CLUE, such as "Landmark=2", not ${quote(typed)}`);
  return [category, clue];
}
