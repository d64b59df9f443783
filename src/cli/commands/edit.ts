import { CannotRun } from '../../core/errors.ts';
import { simplify } from '../../core/text/letters.ts';
import { quote } from '../../core/text/wording.ts';
import { editPuzzle } from '../../tools/set/write-record.ts';
import { defineCommand } from '../args/command.ts';
import { chosenSetToChange, numberOrText, setOptions, simplifyOption, value } from '../args/options.ts';
import { printDone } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import { respellingLines } from './add.ts';

export const editCommand = defineCommand({
  name: 'edit',
  summary: 'Change the text or the clue of one puzzle',
  operands: { usage: 'N|PUZZLE', least: 1, most: 1 },
  options: {
    text: value('PUZZLE', 'the new text'),
    clue: value('CLUE', 'the new clue, such as place or 2'),
    simplify: simplifyOption,
    ...setOptions,
  },
  examples: [
    ['hangman edit 40 --text "tea kettle"', 'Correct puzzle 40; hangman list shows the numbers'],
    ['hangman edit "big ben" --clue thing', 'Name a puzzle by its text, and give it another clue'],
  ],
  async run({ options, operands: [typed = ''] }) {
    const name = numberOrText('N', typed);
    if (!options.text && !options.clue) throw new CannotRun('say what to change: --text PUZZLE, --clue CLUE or both');
    const text = options.text && options.simplify ? simplify(options.text) : options.text;
    const set = chosenSetToChange(options);
    const { number, puzzle, clue, oldLine } = await withProgress(() =>
      editPuzzle(set, name, { text, clue: options.clue }),
    );
    await printDone([
      ...respellingLines(options.text ?? puzzle, puzzle),
      oldLine === undefined
        ? `Puzzle ${number} is already ${quote(puzzle)} (${clue}), so nothing was changed.`
        : `Changed puzzle ${number} of ${set.puzzles} from ${quote(oldLine)} to ${quote(puzzle)} (${clue}).`,
    ]);
  },
});
