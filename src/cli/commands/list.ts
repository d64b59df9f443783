import { CannotRun } from '../../core/errors.ts';
import type { Level } from '../../core/hangman/level.ts';
import type { ListEntry } from '../../core/hangman/list-entry.ts';
import { count } from '../../core/text/wording.ts';
import { listPuzzles } from '../../tools/set/list.ts';
import { loadLevels } from '../../tools/solver.ts';
import { defineCommand, EXIT, type Invocation } from '../args/command.ts';
import { chosenLanguage, flag, languageOption, levelOption, setOptions, value } from '../args/options.ts';
import { chosenPlayer, playerOption } from '../args/player.ts';
import { chosenSetToPlay } from '../args/selection.ts';
import { listOptions } from '../args/word-list.ts';
import { printWarning, write } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import { openListToShow } from '../lists/open-list.ts';
import { readGamesOf } from '../play/player-games.ts';
import { inCategory, pictureDeals } from '../play/selection.ts';
import { type EntryListing, type Format, formatEntries, formatSet } from '../reports/listing.ts';
import type { Learner } from '../reports/progress.ts';

const listCommandOptions = {
  clue: value('CLUE', 'only the puzzles with this clue, category or topic'),
  level: levelOption,
  format: { ...value('text, json or csv', 'how to print them'), choices: ['text', 'json', 'csv'] },
  json: { ...flag('Short for --format json'), conflicts: 'format' },
  pictures: flag('Show the picture words'),
  progress: flag('Show how well each word is known, and when it is due'),
  player: playerOption,
  language: languageOption,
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
    ['hangman list words.csv --progress --player Maya', 'See which words a child needs to practise'],
    ['hangman list --clue place --level easy', 'Show the easy places'],
    ['hangman list --format csv', 'Save the set for a spreadsheet; import --replace reads it back'],
    ['hangman list --pictures --language es', 'Show the picture words in Spanish'],
    ['hangman list --json', 'Feed the set to another program'],
  ],
  async run({ options, operands: [operand] }) {
    const format = options.format ?? (options.json ? 'json' : 'text');
    const forFile = Object.keys(listOptions).find((name) => options[name as keyof typeof listOptions] !== undefined);
    if (operand === undefined && forFile)
      throw new CannotRun(`--${forFile} says how to read a word list; name the FILE`);
    if (operand !== undefined && options.pictures)
      throw new CannotRun('a FILE and --pictures each say what to list; leave one out');
    const pieces = await (operand === undefined
      ? (options.pictures ? listPictures : listSet)(options, format)
      : listFile(operand, options, format));
    for (const piece of pieces) await write(piece);
    return EXIT.done;
  },
});

async function listSet(options: Options, format: Format): Promise<Iterable<string>> {
  const listing = await withProgress(() => listPuzzles(chosenSetToPlay(options), options));
  listing.warnings.forEach(printWarning);
  return formatSet(listing, format, await chosenLearner(options, chosenLanguage(options)?.language));
}

async function listFile(operand: string, options: Options, format: Format): Promise<Iterable<string>> {
  const { entries, source, notes, passedOver } = await openListToShow(operand, options, format === 'text');
  const listing = chooseEntries(entries, options);
  const summary = `${count(listing.entries.length, 'puzzle')} from ${source}.`;
  const learner = await chosenLearner(options, entries[0]?.alphabet?.language, listing.entries);
  return formatEntries({ ...listing, learner }, format, [summary, ...notes], passedOver);
}

async function listPictures(options: Options, format: Format): Promise<Iterable<string>> {
  const language = chosenLanguage(options);
  const deals = await pictureDeals(options.language);
  const listing = chooseEntries(
    deals.map(({ number, phrase, category, clue }) => ({ number: number as number, phrase, category, hint: clue })),
    options,
  );
  const learner = await chosenLearner(options, language?.language);
  return formatEntries({ ...listing, learner }, format, [
    `${count(listing.entries.length, 'picture word')} in ${language?.name ?? 'English'}.`,
  ]);
}

/** The player whose progress is to be shown, if `--progress` was given. `entries` are those of a word list. */
async function chosenLearner(
  options: Options,
  language = 'en',
  entries: ListEntry[] = [],
): Promise<Learner | undefined> {
  const name = chosenPlayer(options);
  if (!options.progress) return undefined;
  const { openSchedule } = await import('../play/practice.ts');
  return { name, progressOf: openSchedule(await readGamesOf(options, true), language, entries).progressOf };
}

/** The entries that --clue and --level choose. Each keeps the number that it has in the whole list. */
function chooseEntries(all: ListEntry[], options: Options): EntryListing {
  const levels = loadLevels();
  const language = chosenLanguage(options)?.language;
  const levelOf = ({ phrase, hint }: ListEntry): Level =>
    levels({ phrase, language, picture: options.pictures || undefined, clue: hint });
  const entries = inCategory(all, options.clue);
  return { entries: options.level ? entries.filter((entry) => levelOf(entry) === options.level) : entries, levelOf };
}
