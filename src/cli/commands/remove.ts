import { CannotRun } from '../../core/errors.ts';
import { LONGEST_LINE } from '../../core/rules.ts';
import { clip, count } from '../../core/wording.ts';
import { removePuzzles } from '../../tools/remove.ts';
import { defineCommand } from '../command.ts';
import { EXIT } from '../exit-codes.ts';
import { chosenSet, setOptions, value, wholeNumber } from '../options.ts';
import { printPlain } from '../output.ts';
import { withProgress } from '../progress.ts';

export const removeCommand = defineCommand({
  name: 'remove',
  summary: 'Remove puzzles by their text or number',
  operands: { usage: '[PUZZLE...]', least: 0, most: Infinity },
  options: {
    number: { ...value('N', 'remove this record, good or bad; repeatable'), array: true },
    ...setOptions,
  },
  examples: [
    ['hangman remove "tea kettle"', 'Remove one puzzle'],
    ['hangman remove --number 3 --number 8', 'Remove two records, or neither'],
  ],
  async run({ options, operands }) {
    const numbers = (options.number ?? []).map((typed) => wholeNumber('--number', typed, 1));
    if (operands.length + numbers.length === 0) throw new CannotRun('name a PUZZLE to remove, or give --number N');
    const set = chosenSet(options);
    const removed = await withProgress(() => removePuzzles(set, operands, numbers));
    await printPlain([
      `Removed ${count(removed.length, 'record')} from ${set.puzzles}:`,
      ...removed.map(
        ({ number, line, record }) =>
          `  ${number}  ${record ? `"${record.puzzle}",${record.clueCode}` : clip(line.text, LONGEST_LINE)}`,
      ),
    ]);
    return EXIT.done;
  },
});
