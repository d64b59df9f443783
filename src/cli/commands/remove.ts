import { CannotRun, Refused } from '../../core/errors.ts';
import { LONGEST_LINE } from '../../core/rules.ts';
import { clip, count } from '../../core/text/wording.ts';
import type { Entry } from '../../tools/set/puzzle-file.ts';
import { removePuzzles } from '../../tools/set/remove.ts';
import { shellCommand } from '../../tools/shell-quote.ts';
import { defineCommand } from '../args/command.ts';
import { chosenSetToChange, flag, setOptions, value, wholeNumber } from '../args/options.ts';
import { printDone } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';

export const removeCommand = defineCommand({
  name: 'remove',
  summary: 'Remove puzzles by their text or number',
  operands: { usage: '[PUZZLE...]', least: 0, most: Infinity },
  options: {
    number: { ...value('N', 'remove the record with this number, even a bad one; repeatable'), array: true },
    duplicates: flag('Remove each repeat of a puzzle that has the same clue'),
    ...setOptions,
  },
  examples: [
    ['hangman remove "tea kettle"', 'Remove one puzzle'],
    ['hangman remove --number 3 --number 8', 'Remove puzzles 3 and 8; if one is not found, nothing is removed'],
    ['hangman remove --duplicates', 'Keep one of each puzzle'],
  ],
  async run({ options, operands }) {
    const numbers = (options.number ?? []).map((typed) => wholeNumber('--number', typed, 1));
    const { duplicates } = options;
    if (operands.length + numbers.length === 0 && !duplicates) {
      throw new CannotRun('name a PUZZLE to remove, or give --number N or --duplicates');
    }
    const set = chosenSetToChange(options);
    const { removed, disputed } = await withProgress(() =>
      removePuzzles(set, { texts: operands, numbers, duplicates }),
    );
    await printDone([
      removed.length > 0
        ? `Removed ${count(removed.length, 'record')} from ${set.puzzles}:`
        : 'No puzzle is repeated with the same clue, so nothing was removed.',
      ...removed.map(entryLine),
      ...(disputed.length > 0 ? ['These repeats have different clues, so they were left. Their numbers are now:'] : []),
      ...disputed.map(entryLine),
    ]);
    if (disputed.length === 0) return;
    const command = shellCommand(['remove', '--number', 'N'], { data: options.data });
    throw new Refused(
      `some repeats are left; remove the wrong ones in one command, with a --number for each: ${command}`,
    );
  },
});

function entryLine({ number, row, record }: Entry): string {
  return `  ${number}  ${record ? `"${record.puzzle}",${record.clueCode}` : clip(row.line.text, LONGEST_LINE)}`;
}
