import { simplify } from '../../core/simplify.ts';
import { quote } from '../../core/wording.ts';
import { addPuzzle } from '../../tools/add.ts';
import { defineCommand } from '../command.ts';
import { EXIT } from '../exit-codes.ts';
import { chosenSet, setOptions, simplifyOption } from '../options.ts';
import { printPlain } from '../output.ts';
import { withProgress } from '../progress.ts';
import { respellingLines } from '../reports/respelling.ts';

export const addCommand = defineCommand({
  name: 'add',
  summary: 'Add one puzzle at the end of the set',
  operands: { usage: 'PUZZLE CLUE', least: 2, most: 2 },
  options: { simplify: simplifyOption, ...setOptions },
  examples: [
    ['hangman add "tea kettle" thing', 'A clue is a code, a description or its first word'],
    ['hangman add --simplify "Spider-Man" 5', 'Add it as SPIDER MAN'],
  ],
  async run({ options, operands: [text = '', clue = ''] }) {
    const set = chosenSet(options);
    const added = await withProgress(() => addPuzzle(set, options.simplify ? simplify(text) : text, clue));
    await printPlain([
      ...respellingLines(text, added.puzzle),
      `Added ${quote(added.puzzle)} (${added.clue}) to ${set.puzzles} as puzzle ${added.number}.`,
    ]);
    return EXIT.done;
  },
});
