import { basename, relative, resolve } from 'node:path';
import yargs from 'yargs';
import { CannotRun } from '../../core/errors.ts';
import type { ListUse } from '../../core/history/saved-games.ts';
import { findLanguage, LANGUAGES } from '../../core/text/languages.ts';
import { capitalised, printable } from '../../core/text/wording.ts';
import { findWordLists } from '../../tools/files/find-word-lists.ts';
import { layoutArguments, nameColumn, type Question, type Choice as Way } from '../../tools/lists/choices.ts';
import { openListFile } from '../../tools/lists/list-file.ts';
import { takePlayable } from '../../tools/lists/playable.ts';
import { readList, type WordList } from '../../tools/lists/read.ts';
import type { LayoutOptions } from '../../tools/lists/word-list.ts';
import { asOperand, toArguments } from '../../tools/shell-quote.ts';
import { playerArgs } from '../args/game-options.ts';
import { chosenReading, setOptions } from '../args/options.ts';
import { chosenLayout, listOptions } from '../args/word-list.ts';
import { listUseOf, REMEMBERED } from '../play/list-use.ts';
import { languageMenu } from './game-menus.ts';
import { type Menu, menuOf, type NewChoice } from './menu.ts';
import type { Visit } from './visit.ts';

/** Offers the player's last list. If it can be read in several ways, it first asks which one is right. */
export async function listMenu(visit: Visit): Promise<Menu> {
  const use = visit.lastList();
  if (!use) return fileMenu(visit);
  const title = printable([visit.player, basename(use.file)].filter(Boolean).join(': '));
  const another = {
    label: 'Another list',
    about: 'Choose a file, or the picture words.',
    args: visit.play('FILE', '--practice'),
    submenu: () => fileMenu(visit),
  };
  // If the list cannot be read, the command that is chosen says why.
  const list = await read(use).catch(() => undefined);
  if (list && 'choices' in list) {
    const reading = visit.findAnswer(use);
    if (reading) {
      visit.chooseList({ ...use, reading });
      return listMenu(visit);
    }
    const ways = list.choices.map((way) => choiceOfWay(visit, use, way));
    return { ...menuOf(`Which is right? ${title}`, [...ways, another]), afterChange: 'restart' };
  }
  return menuOf(title, [...activities(visit, use), ...settings(visit, use), direction(visit, use, list), another]);
}

function fileMenu(visit: Visit): Menu {
  const files = findWordLists('.');
  const lists = files.map((file) => ({
    label: printable(file),
    about: 'Practise it, play it or take a quiz.',
    args: visit.play(asOperand(file), '--practice'),
    change: () => visit.chooseList(visit.lastList(resolve(file)) ?? listUseOf(file, [], {})),
    submenu: () => listMenu(visit),
  }));
  const pictures = {
    label: 'Picture words',
    about: files.length > 0 ? 'For children and language learners.' : 'Or save a .txt list in this folder.',
    args: visit.play('--pictures', '--practice'),
    submenu: () => languageMenu(visit, ['--practice']),
  };
  return menuOf('Choose a word list', [...lists, pictures]);
}

function activities(visit: Visit, use: ListUse): NewChoice[] {
  const progress = ['list', ...listArgs(use, ['--progress'], ['speak', 'rounds', 'misses', 'figure'])];
  const hasClass = visit.games.some(({ player }) => player) && !process.env.HANGMAN_PLAYER;
  const everyone = { label: 'Class progress', about: 'See who needs which word.', args: progress, waits: true };
  const own = [...progress, ...(hasClass && !visit.player ? ['--player', ''] : playerArgs(visit.player))];
  const quiz = visit.play(...listArgs(use, ['--quiz'], ['rounds']));
  return [
    { label: 'Practise', about: 'Learn the words, a little each day.', args: practise(visit, use) },
    { label: 'Quiz', about: 'Write each word once, with no help.', args: quiz },
    { label: 'Play Hangman', about: 'Just guess the words.', args: visit.play(...listArgs(use, [], ['speak'])) },
    { label: 'My progress', about: 'See which words you know.', args: own, waits: true },
    ...(hasClass ? [everyone] : []),
  ];
}

function settings(visit: Visit, use: ListUse): NewChoice[] {
  const setting = (label: string, about: string, options: ListUse['options']): NewChoice => {
    const changed = { ...use, options: { ...use.options, ...options } };
    return { label, about, args: practise(visit, changed), change: () => visit.chooseList(changed) };
  };
  const about = 'The alphabet, and the voice.';
  const status = findLanguage(String(use.options.language))?.name ?? 'Automatic';
  const languages = [{ name: 'Automatic', language: false }, ...LANGUAGES].map(({ name, language }) =>
    setting(name, about, { language }),
  );
  const start = languages.findIndex(({ label }) => label === status);
  const submenu = (): Menu => ({ ...menuOf('Language', languages, start), afterChange: 'back' });
  const speech = setting('Speech', 'The computer can say each word.', { speak: !use.options.speak });
  return [
    { ...speech, status: use.options.speak ? 'On' : 'Off', startsGroup: true },
    { label: 'Language', about, status, args: practise(visit, use), submenu },
  ];
}

/** Swaps the words and their clues. Only its submenu shows a word, so that a child does not see one before it is asked. */
function direction(visit: Visit, use: ListUse, list: WordList | undefined): NewChoice {
  const choice = { label: 'Direction', about: 'Swap the words and their clues.', args: practise(visit, use) };
  const { columns, columnNames, heading } = list?.layout ?? {};
  const clues = columns?.hint ?? (columns?.hasOwnClues ? columns.category : undefined);
  if (!list || !columns || clues === undefined)
    return { ...choice, unavailable: 'This list has no column of clues to swap.' };

  const nameOf = (column: number): string => nameColumn(list.layout, column);
  const swap = { puzzleColumn: nameOf(clues), clueColumn: readingOf(use).clueColumn && nameOf(columns.puzzle) };
  const submenu = async (): Promise<Menu> => {
    const [first] = (await takePlayable(list)).entries;
    const [puzzle, clue] = [first?.phrase ?? '', first?.hint ?? first?.category ?? ''];
    const ways = [
      { meaning: 'as it is now', options: {}, examples: [{ puzzle, clue }] },
      { meaning: 'the other way round', options: swap, examples: [{ puzzle: clue, clue: puzzle.toLowerCase() }] },
    ].map((way) => choiceOfWay(visit, use, way));
    return { ...menuOf('Which do you write?', ways), afterChange: 'back' };
  };
  const side = (columnNames ?? heading?.cells)?.[columns.puzzle] || `the ${columns.puzzle < clues ? 'left' : 'right'}`;
  return { ...choice, status: `write ${printable(side)}`, submenu };
}

/** Shows a way to read the list by its first entry. A way that fails is refused with the cause, and is not kept. */
function choiceOfWay(visit: Visit, use: ListUse, way: Omit<Way, 'isFinal'>): NewChoice {
  const { puzzle = '', clue } = way.examples[0] ?? {};
  const changed = { ...use, reading: layoutArguments({ ...readingOf(use), ...way.options }) };
  return {
    label: printable(puzzle.toUpperCase()),
    status: clue && printable(`clue: ${clue}`),
    about: printable(`${capitalised(way.meaning)}.`),
    args: practise(visit, changed),
    change: () => read(changed).then(() => visit.chooseList(changed)),
  };
}

async function read(use: ListUse): Promise<WordList | Question> {
  const reading = { ...readingOf(use), language: findLanguage(String(use.options.language)) };
  return readList(await openListFile(use.file, chosenReading(reading)), reading);
}

/** The history stores how to read a list as arguments. */
function readingOf({ reading }: ListUse): LayoutOptions {
  const parser = yargs().fail((message) => {
    throw new CannotRun(message);
  });
  return chosenLayout(parser.options({ ...listOptions, ...setOptions }).parseSync(reading));
}

function practise(visit: Visit, use: ListUse): string[] {
  return visit.play(...listArgs(use, ['--practice'], []));
}

/** `without` names the list's options that the command does not take. */
function listArgs(use: ListUse, mode: string[], without: string[]): string[] {
  const nearby = relative('.', use.file);
  const given = REMEMBERED.filter((name) => use.options[name] && !without.includes(name));
  const options = given.flatMap((name) => toArguments({ [name]: use.options[name] }));
  return [asOperand(nearby.startsWith('..') ? use.file : nearby), ...mode, ...use.reading, ...options];
}
