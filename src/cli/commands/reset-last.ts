import { resetLast } from '../../tools/set/dealing.ts';
import { defineCommand } from '../args/command.ts';
import { chosenSetToChange, setOptions, wholeNumber } from '../args/options.ts';
import { printDone } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';

export const resetLastCommand = defineCommand({
  name: 'reset-last',
  summary: 'Make play go on after puzzle N, or from the start',
  operands: { usage: '[N]', least: 0, most: 1 },
  options: setOptions,
  examples: [
    ['hangman reset-last', 'Start again from puzzle 1'],
    ['hangman reset-last 41', 'Play puzzle 42 next'],
  ],
  async run({ options, operands: [typed = '0'] }) {
    const last = wholeNumber('N', typed, 0);
    const set = chosenSetToChange(options);
    const next = await withProgress(() => resetLast(set, last));
    await printDone([
      `Set ${set.last} to ${last}. ${next ? `Puzzle ${next} plays next.` : 'The set has no playable puzzle.'}`,
    ]);
  },
});
