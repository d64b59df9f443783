import { clueKey, findClue, namedBy, noSuchClue } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { type Deal, parseDeal } from '../../core/hangman/game.ts';
import { dealFromList, type ListEntry } from '../../core/hangman/list-entry.ts';
import { type Arrange, choose, type Selection, type SelectionRequest } from '../../core/hangman/selection.ts';
import { parsePhrase } from '../../core/rules.ts';
import { alphabetOf, findLanguage } from '../../core/text/languages.ts';
import { withPlainApostrophes } from '../../core/text/letters.ts';
import { clip, quote } from '../../core/text/wording.ts';
import type { Playable } from '../../tools/lists/playable.ts';
import { dealFromSet, openSet } from '../../tools/set/dealing.ts';
import { nameOf } from '../../tools/set/puzzle-file.ts';
import { asOperand, shellCommand } from '../../tools/shell-quote.ts';
import { loadLevels } from '../../tools/solver.ts';
import { chosenSeed, wholeNumber } from '../args/options.ts';
import { chosenRules, chosenSetToPlay, type SelectionOptions } from '../args/selection.ts';
import { printNote, printWarning } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import { describeReading } from '../reports/list-reading.ts';
import { readPlayer } from './player-games.ts';

type Options = SelectionOptions & {
  /** A person gets shuffled puzzles, and each missed word with the limit of misses that it had. */
  isForPerson?: boolean;
  arrange?: Arrange;
};

export interface ChosenSelection extends Selection {
  /** This is set for a selection from a word list. */
  list?: Playable;
  /** The user said how many rounds there are, with `--rounds` or by naming a list. */
  requiresEveryRound?: boolean;
}

/** The puzzles that the options choose, from the FILE, the picture words, the history or the set. It is never empty. */
export async function chosenSelection(options: Options, file: string | undefined): Promise<ChosenSelection> {
  const { isForPerson, arrange } = options;
  if (options.seed && options.shuffle === false) throw new CannotRun('--seed shuffles; leave out --no-shuffle');
  if (options.pictures && file !== undefined)
    throw new CannotRun('a FILE and --pictures each say what to play; leave one out');
  const [rules, levelOf] = [chosenRules(options), options.level && loadLevels()];
  const choice: SelectionRequest = {
    ...rules,
    fits: levelOf && ((puzzle) => levelOf({ language: rules.language, ...puzzle }) === options.level),
    arrange,
    seed: options.seed || (options.shuffle ?? isForPerson) ? chosenSeed(options.seed) : undefined,
    rounds: options.rounds && options.rounds !== 'all' ? wholeNumber('--rounds', options.rounds, 1) : undefined,
  };
  const isOfSet = file === undefined && !options.pictures && !options.missed;
  const selection = await (isOfSet ? chooseFromSet(options, choice) : chooseFromWords(options, choice, file));
  if (selection.rounds > 0)
    return { ...selection, requiresEveryRound: options.rounds !== undefined || file !== undefined };
  const filters = [options.clue && `--clue ${quote(options.clue)}`, options.level && `--level ${options.level}`];
  throw new CannotRun(`no puzzle fits ${filters.filter(Boolean).join(' and ')}; choose another, or leave it out`);
}

async function chooseFromSet(options: SelectionOptions, choice: SelectionRequest): Promise<Selection> {
  const set = await withProgress(() => openSet(chosenSetToPlay(options)));
  const code = options.clue && findClue(set.clues, options.clue);
  if (options.clue && !code) throw new CannotRun(`--clue ${noSuchClue(set.clues, options.clue)}`);
  set.warnings.forEach(printWarning);
  const items = set.records.flatMap((record, index) =>
    record && (!code || record.clueCode === code) ? { phrase: record.puzzle, number: index + 1 } : [],
  );
  const selection = choose(nameOf(set.file), items, choice, ({ number }) => dealFromSet(set, number));
  // If the rounds are simply the first so many, a bad record below the last of them could not be among them.
  const isCutShort = selection.rounds === choice.rounds && choice.seed === undefined && !choice.arrange;
  const end = isCutShort ? Number(selection.deal(selection.rounds).number) : Infinity;
  if ([...set.skipped].some(([clueCode, number]) => number < end && (!code || !clueCode || clueCode === code))) {
    const command = shellCommand(['validate'], { data: set.file.path, encoding: options.encoding });
    refusePartOfData(options, `${selection.source} has a bad record`, command);
  }
  return selection;
}

/** A check that left some of its puzzles out would pass for the wrong reason. */
function refusePartOfData(options: SelectionOptions, fault: string, command: string): void {
  const check = (options.expect && '--expect') || (options['min-win-rate'] && '--min-win-rate');
  if (check)
    throw new CannotRun(`${fault}, which ${check} would leave unchecked; see what to correct with: ${command}`);
}

/** Chooses from a list, the picture words or the history. In the history, each puzzle keeps its clue and language. */
async function chooseFromWords(options: Options, choice: SelectionRequest, file?: string): Promise<ChosenSelection> {
  const list = file === undefined ? undefined : await openListToPlay(file, options);
  const missed = options.missed ? await readMissedDeals(options) : undefined;
  const chooseFrom = <Item extends Deal | ListEntry>(
    source: string,
    items: Item[],
    dealOf: (item: Item) => Deal,
  ): Selection => {
    const wanted = missed ? items.filter(({ phrase }) => missed.has(withPlainApostrophes(phrase))) : items;
    if (wanted.length === 0) throw noneMissed(' in this list');
    return choose(source, inCategory(wanted, options.clue), choice, (item) => {
      const maxMisses = missed?.get(withPlainApostrophes(item.phrase))?.maxMisses;
      return maxMisses ? { ...dealOf(item), maxMisses } : dealOf(item);
    });
  };
  if (list) return { ...chooseFrom(file === '-' ? 'standard input' : String(file), list.entries, dealFromList), list };
  if (options.pictures) return chooseFrom('the picture words', await pictureDeals(options.language), (deal) => deal);
  const { language } = choice;
  const deals = [...(missed?.values() ?? [])].filter((deal) => !language || (deal.language ?? 'en') === language);
  if (deals.length === 0) throw noneMissed(language ? ` in ${findLanguage(language)?.name}` : '');
  return chooseFrom('your missed puzzles', deals, (deal) => deal);
}

/** Says on stderr how the list was read. */
async function openListToPlay(file: string, options: Options): Promise<Playable> {
  const list = await (await import('../lists/open-list.ts')).openList(file, options);
  const { entries, unplayableIn, readingArgs } = list;
  // A suite of games stays quiet, unless a row was left out.
  if (!options.script || unplayableIn.size > 0) printNote(describeReading(list, options.practice || options.quiz));
  const [sample] = options.clue ? inCategory(entries, options.clue) : [];
  if ([...unplayableIn].some((category) => !sample || !category || category === clueKey(categoryOf(sample)))) {
    const command = shellCommand(['list', asOperand(file), ...readingArgs]);
    refusePartOfData(options, `${file} has an entry that cannot be played`, command);
  }
  return list;
}

/** The picture words of a language, as deals in which the clue is the emoji and the category is the topic. */
export async function pictureDeals(tag = 'en'): Promise<Deal[]> {
  const { readPictureWords, describeOtherRegion } = await import('../../tools/picture-words.ts');
  const language = findLanguage(tag)?.language ?? 'en';
  const otherRegion = describeOtherRegion(tag);
  if (otherRegion) printNote(otherRegion);
  return readPictureWords(language).flatMap(({ emoji, topic, name, english }, index) => {
    const { value: phrase } = parsePhrase(name, alphabetOf(language));
    const translation = language === 'en' ? {} : { english: english.toUpperCase() };
    return phrase ? { number: index + 1, phrase, clue: emoji, category: topic, picture: true, ...translation } : [];
  });
}

/** The deal of each missed puzzle, by its phrase with plain apostrophes. It keeps its limit of misses for a person who gave no other. */
async function readMissedDeals(options: Options): Promise<Map<string, Deal>> {
  const { findMissedGames } = await import('../../core/practice/grades.ts');
  const games = findMissedGames((await readPlayer(options)).games);
  const limit = options.isForPerson && options.misses === undefined ? {} : { maxMisses: undefined };
  const deals = games.flatMap(({ deal }) => parseDeal({ ...deal, ...limit, showsNotes: undefined }) ?? []);
  return new Map(deals.map((deal) => [withPlainApostrophes(deal.phrase), deal]));
}

function noneMissed(where: string): CannotRun {
  return new CannotRun(
    `there are no missed puzzles${where}; a puzzle is missed if you lost or misspelt it when you last played it at a terminal`,
  );
}

/** The items in the category that `--clue` names, or all of them if it was not given. */
export function inCategory<Item extends Pick<ListEntry, 'category' | 'group'>>(
  items: Item[],
  typed: string | undefined,
): Item[] {
  if (!typed) return items;
  const names = new Set(items.map(categoryOf).filter(Boolean));
  const byKey = new Map([...names].map((name) => [clueKey(name), name]));
  const wanted = namedBy(byKey, typed);
  if (wanted) return items.filter((item) => clueKey(categoryOf(item)) === wanted);
  const advice =
    byKey.size > 0
      ? `use one of: ${clip([...byKey.values()].join(', '), 300)}`
      : 'it has none, so if one of its columns holds them, add --clue-column with that heading or number';
  throw new CannotRun(`--clue ${quote(typed)} is not a category of this list; ${advice}`);
}

function categoryOf({ category, group }: Pick<ListEntry, 'category' | 'group'>): string {
  return category ?? group ?? '';
}
