import { CannotRun } from '../../core/errors.ts';
import { simplify } from '../../core/text/letters.ts';
import { quote } from '../../core/text/wording.ts';
import { editPuzzle } from '../../tools/set/edit.ts';
import { defineCommand, EXIT } from '../args/command.ts';
import { chosenSetToChange, setOptions, simplifyOption, value, wholeNumber } from '../args/options.ts';
import { printPlain } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import { respellingLines } from './add.ts';

export const editCommand = defineCommand({
  name: 'edit',
  summary: 'Change the text or the clue of puzzle number N',
  operands: { usage: 'N', least: 1, most: 1 },
  options: {
    text: value('PUZZLE', 'the new text'),
    clue: value('CLUE', 'the new clue, such as place or 2'),
    simplify: simplifyOption,
    ...setOptions,
  },
  examples: [
    ['hangman edit 40 --text "tea kettle"', 'Correct puzzle 40; hangman list shows the numbers'],
    ['hangman edit 40 --clue place', 'Give it another clue'],
  ],
  async run({ options, operands: [typed = ''] }) {
    const number = wholeNumber('N', typed, 1);
    if (!options.text && !options.clue) throw new CannotRun('say what to change: --text PUZZLE, --clue CLUE or both');
    const text = options.text && options.simplify ? simplify(options.text) : options.text;
    const set = chosenSetToChange(options);
    const { puzzle, clue, before } = await withProgress(() => editPuzzle(set, number, { text, clue: options.clue }));
    const record = `${quote(puzzle)} (${clue})`;
    await printPlain([
      ...respellingLines(options.text ?? puzzle, puzzle),
      before === undefined
        ? `Puzzle ${number} is already ${record}, so nothing was changed.`
        : `Changed puzzle ${number} of ${set.puzzles} from ${quote(before)} to ${record}.`,
    ]);
    return EXIT.done;
  },
});
