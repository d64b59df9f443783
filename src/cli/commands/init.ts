import { initSet } from '../../tools/set/init.ts';
import { defineCommand } from '../args/command.ts';
import { flag } from '../args/options.ts';
import { printDone } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';

export const initCommand = defineCommand({
  name: 'init',
  summary: 'Start a puzzle set of your own',
  operands: { usage: '[FOLDER]', least: 0, most: 1 },
  options: { empty: flag('Start with no puzzles instead of the bundled ones') },
  examples: [
    ['hangman init', 'Copy the bundled puzzles into this folder; no file is overwritten'],
    ['hangman init quiz --empty', 'Start an empty set in a new folder'],
  ],
  async run({ options, operands: [folder = '.'] }) {
    const files = await withProgress(() => initSet(folder, Boolean(options.empty)));
    await printDone(
      files.map(({ path, isNew }) => (isNew ? `Created ${path}.` : `Kept ${path}, which already exists.`)),
    );
  },
});
