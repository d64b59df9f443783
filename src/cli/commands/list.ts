import { CannotRun } from '../../core/errors.ts';
import type { Level } from '../../core/hangman/level.ts';
import type { ListEntry } from '../../core/hangman/list-entry.ts';
import { count } from '../../core/text/wording.ts';
import type { Playable } from '../../tools/lists/playable.ts';
import { listPuzzles } from '../../tools/set/list.ts';
import { loadLevels } from '../../tools/solver.ts';
import { defineCommand, EXIT, type Invocation } from '../args/command.ts';
import { chosenPlayer, playerOption } from '../args/game-options.ts';
import { flag, setOptions, value } from '../args/options.ts';
import { chosenLanguage, chosenSetToPlay, selectedBy, selectionOptions } from '../args/selection.ts';
import { listOptions } from '../args/word-list.ts';
import { printNote, printWarning, write } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import { readPlayer } from '../play/player-games.ts';
import { inCategory, pictureDeals } from '../play/selection.ts';
import { describeReading, summariseList } from '../reports/list-reading.ts';
import { type Format, formatTable, type Table, tableOfEntries, tableOfSet } from '../reports/listing.ts';
import type { ProgressReport } from '../reports/progress.ts';

const listCommandOptions = {
  clue: selectionOptions.clue,
  level: selectionOptions.level,
  format: { ...value('text, json or csv', 'how to print them'), choices: ['text', 'json', 'csv'] },
  json: { ...flag('Short for --format json'), conflicts: 'format' },
  pictures: flag('Show the picture words'),
  progress: flag('Show how well each word is known, for one --player or for everyone'),
  player: playerOption,
  language: selectionOptions.language,
  ...listOptions,
  ...setOptions,
} as const;

type Options = Invocation<typeof listCommandOptions>['options'];

export const listCommand = defineCommand({
  name: 'list',
  summary: 'Show the puzzles of the set or of a word list, with their answers',
  operands: { usage: '[FILE|-]', least: 0, most: 1 },
  options: listCommandOptions,
  examples: [
    ['hangman list words.csv', 'See how your word list is read, and which rows are passed over'],
    ['hangman list words.csv --progress', 'See which child needs which word'],
    ['hangman list --clue place --level easy', 'Show the easy places'],
    ['hangman list --format csv', 'Save the set for a spreadsheet; import --replace reads it back'],
    ['hangman list --pictures --language es', 'Show the picture words in Spanish'],
    ['hangman list --json', 'Feed the set to another program'],
  ],
  async run({ options, operands: [operand] }) {
    const format = options.format ?? (options.json ? 'json' : 'text');
    // This call refuses the options for reading a word list when no list is named.
    selectedBy(options, operand);
    if (operand !== undefined && options.pictures)
      throw new CannotRun('a FILE and --pictures each say what to list; leave one out');
    // A name that is too long is refused even if it is not needed.
    chosenPlayer(options);
    if (operand !== undefined || options.pictures) {
      await printTable(await readEntries(operand, options, format), options, format);
      return EXIT.done;
    }
    const listing = await withProgress(() => listPuzzles(chosenSetToPlay(options), options));
    listing.warnings.forEach(printWarning);
    await printTable(tableOfSet(listing), options, format);
    // A program that reads JSON or CSV must not take a part of the set for the whole.
    return listing.skipped.size > 0 && format !== 'text' ? EXIT.no : EXIT.done;
  },
});

async function printTable<Item>(table: Table<Item>, options: Options, format: Format): Promise<void> {
  let progress: ProgressReport | undefined;
  if (options.progress) {
    const { progressReport } = await import('../reports/progress.ts');
    const { everyone, ...chosen } = await readPlayer(options, true);
    const isChosen = options.player !== undefined || chosen.name !== '';
    const columns = (process.stdout.isTTY && process.stdout.columns) || Infinity;
    progress = progressReport(table.items.map(table.phraseOf), chosen, isChosen ? [] : everyone, columns);
  }
  for (const piece of formatTable(table, format, progress)) await write(piece);
}

/** With no file, it reads the picture words. An entry that --clue and --level choose keeps its number in the whole list. */
async function readEntries(file: string | undefined, options: Options, format: Format): Promise<Table<ListEntry>> {
  const { language, name = 'English' } = chosenLanguage(options) ?? {};
  const list = file === undefined ? undefined : await readWholeList(file, options, format);
  const pictures = list ? [] : await pictureDeals(options.language);
  const all = list?.entries ?? pictures.map((deal) => ({ ...deal, number: Number(deal.number), hint: deal.clue }));
  const wanted = inCategory<ListEntry>(all, options.clue);
  const levels = loadLevels();
  const levelOf = ({ phrase, hint }: ListEntry): Level =>
    levels({ phrase, language, picture: options.pictures || undefined, clue: hint });
  const entries = options.level ? wanted.filter((entry) => levelOf(entry) === options.level) : wanted;
  const summary = list ? summariseList(list, entries.length) : [`${count(entries.length, 'picture word')} in ${name}.`];
  return tableOfEntries(entries, levelOf, summary);
}

/** Unless the text of `list` itself says how the file was read, a note on stderr does. */
async function readWholeList(file: string, options: Options, format: Format): Promise<Playable> {
  const { openList } = await import('../lists/open-list.ts');
  const list = await openList(file, options, format === 'text' ? Infinity : undefined);
  if (format !== 'text' || options.progress) printNote(describeReading(list, format === 'text'));
  return list;
}
