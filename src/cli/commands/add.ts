import { normalise } from '../../core/rules.ts';
import { simplify, withoutAccents } from '../../core/text/letters.ts';
import { quote } from '../../core/text/wording.ts';
import { addPuzzle } from '../../tools/set/write-record.ts';
import { defineCommand } from '../args/command.ts';
import { chosenSetToChange, setOptions, simplifyOption } from '../args/options.ts';
import { printDone } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';

export const addCommand = defineCommand({
  name: 'add',
  summary: 'Add one puzzle to your set',
  operands: { usage: 'PUZZLE CLUE', least: 2, most: 2 },
  options: { simplify: simplifyOption, ...setOptions },
  examples: [
    ['hangman add "tea kettle" thing', 'The usual clues are person, place, thing, title and fictional'],
    ['hangman add "big ben" 2', 'A clue also has a code, from 1 to 5'],
    ['hangman add --simplify "Spider-Man" 5', 'Add it as SPIDER MAN, since a set holds only letters and spaces'],
  ],
  async run({ options, operands: [text = '', clue = ''] }) {
    const set = chosenSetToChange(options);
    const added = await withProgress(() => addPuzzle(set, options.simplify ? simplify(text) : text, clue));
    await printDone([
      ...respellingLines(text, added.puzzle),
      `Added ${quote(added.puzzle)} (${added.clue}) to ${set.puzzles} as puzzle ${added.number}.`,
    ]);
  },
});

/** Says how `--simplify` changed the text, if it did. */
export function respellingLines(typed: string, puzzle: string): string[] {
  if (puzzle === normalise(typed)) return [];
  const accents = 'A set holds no accents; to keep them, put the words in a list and use: hangman play FILE';
  return [`Simplified ${quote(typed)} to ${quote(puzzle)}.`, ...(withoutAccents(typed) === typed ? [] : [accents])];
}
