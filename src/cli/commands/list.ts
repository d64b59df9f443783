import { listPuzzles } from '../../tools/set/list.ts';
import { defineCommand, EXIT } from '../args/command.ts';
import { chosenSet, flag, levelOption, setOptions, value } from '../args/options.ts';
import { print, printWarning } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import { FORMATS } from '../reports/listing.ts';

export const listCommand = defineCommand({
  name: 'list',
  summary: 'Show the puzzles, answers and all',
  options: {
    clue: value('CLUE', 'only the puzzles with this clue'),
    level: levelOption,
    format: { ...value('text, json or csv', 'how to print them'), choices: ['text', 'json', 'csv'] },
    json: { ...flag('Short for --format json'), conflicts: 'format' },
    ...setOptions,
  },
  examples: [
    ['hangman list --clue place --level easy', 'Show the easy places'],
    ['hangman list --format csv', 'Save the set for a spreadsheet; import --replace reads it back'],
    ['hangman list --json', 'Feed the set to another program'],
  ],
  async run({ options }) {
    const listing = await withProgress(() => listPuzzles(chosenSet(options), options));
    listing.warnings.forEach(printWarning);
    await print(FORMATS[options.format ?? (options.json ? 'json' : 'text')](listing));
    return EXIT.done;
  },
});
