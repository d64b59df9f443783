import { listPuzzles } from '../../tools/list.ts';
import { defineCommand } from '../command.ts';
import { EXIT } from '../exit-codes.ts';
import { chosenSet, flag, setOptions, value } from '../options.ts';
import { print, printPlain, printWarning, toJson } from '../output.ts';
import { withProgress } from '../progress.ts';
import { listingLines } from '../reports/listing.ts';

export const listCommand = defineCommand({
  name: 'list',
  summary: 'Show the puzzles, answers and all',
  options: {
    clue: value('CLUE', 'only the puzzles with this clue'),
    json: flag('Print a JSON array'),
    ...setOptions,
  },
  examples: [
    ['hangman list --clue place', 'Show the places'],
    ['hangman list --json', 'Feed the set to another program'],
  ],
  async run({ options }) {
    const listing = await withProgress(() => listPuzzles(chosenSet(options), options.clue));
    listing.warnings.forEach(printWarning);
    await (options.json ? print([toJson(listing.puzzles)]) : printPlain(listingLines(listing)));
    return EXIT.done;
  },
});
