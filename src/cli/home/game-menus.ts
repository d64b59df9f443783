// The menus that choose a topic, a level or a language for a game.
import { findClue } from '../../core/clues.ts';
import { LEVELS, type Level } from '../../core/hangman/level.ts';
import { LANGUAGES, type Language } from '../../core/text/languages.ts';
import { count, printable } from '../../core/text/wording.ts';
import { readPictureWords } from '../../tools/picture-words.ts';
import { readClues } from '../../tools/set/clue-file.ts';
import { chosenSet } from '../args/options.ts';
import { type Menu, menuOf } from './menu.ts';
import type { Visit } from './visit.ts';

const PICTURE_RULES = ['--rounds', '10', '--misses', '10'];
const LEVEL_DESCRIPTIONS: Record<Level, string> = {
  easy: 'Puzzles that a child would know.',
  medium: 'Puzzles between easy and hard.',
  hard: 'Puzzles that many adults do not know.',
};

export async function topicMenu(visit: Visit): Promise<Menu> {
  const { clues } = await readClues(chosenSet({}));
  const topics = [...clues].map(([code, description]) => {
    const word = description.split(' ')[0]?.toLowerCase() ?? '';
    const name = /^[a-z]+$/.test(word) && findClue(clues, word) === code ? word : String(code);
    return { label: sentenceCase(printable(description)), options: ['--clue', name] };
  });
  const choices = [{ label: 'Any topic', options: [] }, ...topics].map(({ label, options }) => ({
    label,
    about: 'Next, you choose a level.',
    args: visit.play(...options, '--level', 'LEVEL'),
    submenu: () => levelMenu(options, visit),
  }));
  return menuOf('Choose a topic', choices);
}

function levelMenu(topic: string[], visit: Visit): Menu {
  const levels = LEVELS.map((level) => ({
    label: sentenceCase(level),
    about: LEVEL_DESCRIPTIONS[level],
    args: visit.play(...topic, '--level', level),
  }));
  const any = { label: 'Any level', about: 'Puzzles of every level, mixed.', args: visit.play(...topic) };
  return menuOf('Choose a level', [...levels, any]);
}

export function hiddenWordsMenu(visit: Visit): Menu {
  const choices = [
    { label: 'Every country', about: 'Flags from all over the world.', args: visit.game('hidden-words') },
    { label: 'Easy', about: 'Countries that a child would know.', args: visit.game('hidden-words', '--level', 'easy') },
  ];
  return menuOf('Choose a level', choices);
}

/** The cursor starts on the language of the last picture game. `mode` has any further arguments. */
export function languageMenu(visit: Visit, mode: string[] = []): Menu {
  const last = visit.ownGames.findLast(({ deal }) => 'picture' in deal)?.deal;
  const play = (language: string, ...topic: string[]): string[] =>
    visit.play('--pictures', ...mode, '--language', language, ...topic, ...PICTURE_RULES);
  const choices = LANGUAGES.map((language) => ({
    label: language.ownName,
    status: language.name === language.ownName ? '' : language.name,
    about: `Name the pictures in ${language.name}.`,
    args: play(language.language, '--clue', 'TOPIC'),
    submenu: () => pictureTopicMenu(language, play),
  }));
  const start = LANGUAGES.findIndex(({ language }) => language === last?.language);
  return menuOf('Choose a language', choices, Math.max(0, start));
}

function pictureTopicMenu(
  { language, name }: Language,
  play: (language: string, ...topic: string[]) => string[],
): Menu {
  const words = readPictureWords(language);
  const choices = [undefined, ...new Set(words.map(({ topic }) => topic))].map((topic) => ({
    label: topic ? sentenceCase(topic) : 'Everything',
    status: count(words.filter((word) => !topic || word.topic === topic).length, 'word'),
    about: `Play ten words in ${name}.`,
    args: topic ? play(language, '--clue', topic) : play(language),
  }));
  return menuOf('Choose a topic', choices);
}

function sentenceCase(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1).toLowerCase();
}
