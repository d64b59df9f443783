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
import { readPlayers } from '../play/player-games.ts';
import { inCategory, pictureDeals } from '../play/selection.ts';
import { type EntryListing, type Format, formatEntries, formatSet } from '../reports/listing.ts';
import type { ProgressReport } from '../reports/progress.ts';

const listCommandOptions = {
  clue: value('CLUE', 'only the puzzles with this clue, category or topic'),
  level: levelOption,
  format: { ...value('text, json or csv', 'how to print them'), choices: ['text', 'json', 'csv'] },
  json: { ...flag('Short for --format json'), conflicts: 'format' },
  pictures: flag('Show the picture words'),
  progress: flag('Show how well each word is known, for one --player or for everyone'),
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
    ['hangman list words.csv --progress', 'See which child needs which word'],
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
    // A name that is too long is refused even if it is not needed.
    chosenPlayer(options);
    if (operand === undefined && !options.pictures) return listSet(options, format);
    await writeAll(await (operand === undefined ? listPictures(options, format) : listFile(operand, options, format)));
    return EXIT.done;
  },
});

async function writeAll(pieces: Iterable<string>): Promise<void> {
  for (const piece of pieces) await write(piece);
}

/** Returns the exit code. A program that reads JSON or CSV must not take a part of the set for the whole. */
async function listSet(options: Options, format: Format): Promise<number> {
  const listing = await withProgress(() => listPuzzles(chosenSetToPlay(options), options));
  listing.warnings.forEach(printWarning);
  const progress = await chosenProgress(options, () => listing.puzzles.map(({ puzzle }) => puzzle));
  await writeAll(formatSet(listing, format, progress));
  return listing.hasBadRecords && format !== 'text' ? EXIT.no : EXIT.done;
}

async function listFile(operand: string, options: Options, format: Format): Promise<Iterable<string>> {
  const { entries, source, notes, passedOver } = await openListToShow(operand, options, format === 'text');
  const listing = await chooseEntries(entries, options);
  const summary = `${count(listing.entries.length, 'puzzle')} from ${source}.`;
  return formatEntries(listing, format, [summary, ...notes], passedOver);
}

async function listPictures(options: Options, format: Format): Promise<Iterable<string>> {
  const language = chosenLanguage(options);
  const deals = await pictureDeals(options.language);
  const listing = await chooseEntries(
    deals.map(({ number, phrase, category, clue }) => ({ number: number as number, phrase, category, hint: clue })),
    options,
  );
  return formatEntries(listing, format, [
    `${count(listing.entries.length, 'picture word')} in ${language?.name ?? 'English'}.`,
  ]);
}

/** What `--progress` shows, if it was given. With no player chosen, it covers everyone who has played any of the words. */
async function chosenProgress(options: Options, getPhrases: () => string[]): Promise<ProgressReport | undefined> {
  if (!options.progress) return undefined;
  const { progressReport } = await import('../reports/progress.ts');
  const { chosen, everyone } = await readPlayers(options, true);
  const isChosen = options.player !== undefined || chosen.name !== '';
  const columns = (process.stdout.isTTY && process.stdout.columns) || Infinity;
  return progressReport(getPhrases(), chosen, isChosen ? [] : everyone, columns);
}

/** The entries that --clue and --level choose. Each keeps the number that it has in the whole list. */
async function chooseEntries(all: ListEntry[], options: Options): Promise<EntryListing> {
  const levels = loadLevels();
  const language = chosenLanguage(options)?.language;
  const levelOf = ({ phrase, hint }: ListEntry): Level =>
    levels({ phrase, language, picture: options.pictures || undefined, clue: hint });
  const wanted = inCategory(all, options.clue);
  const entries = options.level ? wanted.filter((entry) => levelOf(entry) === options.level) : wanted;
  return { entries, levelOf, progress: await chosenProgress(options, () => entries.map(({ phrase }) => phrase)) };
}
