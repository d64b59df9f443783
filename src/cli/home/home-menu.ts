// What the home menu offers.
import { dailyProgress, findLeftGames, gamesOf, type SavedGame } from '../../core/history/saved-games.ts';
import { statsOf } from '../../core/history/stats.ts';
import { findMissedGames } from '../../core/practice/grades.ts';
import { LANGUAGES } from '../../core/text/languages.ts';
import { formatNumber, printable } from '../../core/text/wording.ts';
import { today } from '../args/game-options.ts';
import { playerArgs } from '../args/player.ts';
import type { Paint } from '../io/colour.ts';
import { statsLines } from '../reports/stats.ts';
import { type Choice, type Menu, numbered, type Visit } from './choice.ts';
import { hiddenWordsMenu, languageMenu, topicMenu } from './game-menus.ts';
import { playerMenu, practiceMenu } from './practice-menus.ts';

/** Builds the home menu from the history. A choice keeps its key whether or not there is a game to resume. */
export function homeMenu(visit: Visit, paint: Paint): Menu {
  const { player, play, hiddenWords } = visit;
  const games = gamesOf(visit.games, player);
  const hangman = summarise(games, 'hangman');
  const flags = summarise(games, 'hidden-words');
  const missed = findMissedGames(games).length;
  const choices = numbered([
    {
      label: 'Play Hangman',
      status: hangman.streak > 0 ? `streak ${formatNumber(hangman.streak)}` : '',
      about: 'Guess the phrase, a letter at a time.',
      args: play(),
    },
    {
      label: 'Practice and word lists',
      about: 'Learn, play or test your own words.',
      args: play('FILE', '--practice'),
      submenu: practiceMenu(visit),
    },
    {
      label: 'Daily Hangman',
      status: hangman.daily,
      about: 'One puzzle a day, for everyone.',
      args: play('--daily'),
      startsGroup: true,
    },
    {
      label: 'Daily hidden words',
      status: flags.daily,
      about: 'One flag game a day, for everyone.',
      args: hiddenWords('--daily'),
    },
    {
      label: 'Topic and level',
      about: 'Choose what to guess, and how hard.',
      args: play('--clue', 'TOPIC'),
      submenu: () => topicMenu(visit),
      startsGroup: true,
    },
    {
      label: 'Picture words',
      status: `${LANGUAGES.length} languages`,
      about: 'For children and language learners.',
      args: play('--pictures'),
      submenu: () => languageMenu(visit),
    },
    {
      label: 'Hidden words',
      status: 'flags',
      about: 'Name the flags to spell a word.',
      args: hiddenWords(),
      submenu: () => hiddenWordsMenu(visit),
    },
    { label: 'Two players', about: 'Take turns to set a secret phrase.', args: play('--versus') },
    {
      label: 'Missed words',
      status: missed > 0 ? formatNumber(missed) : 'none yet',
      about: 'Try again what you lost or misspelt.',
      args: play('--missed'),
      unavailable: missed > 0 ? undefined : 'No word is waiting. When you lose a puzzle, it comes back here.',
    },
  ]);
  const stats: Choice = {
    key: 's',
    label: 'Stats',
    about: 'See your wins and streaks.',
    args: ['stats', ...playerArgs(player)],
    text: (columns) => statsLines(games, today(), paint, columns),
  };
  const who: Choice = {
    key: 'w',
    label: 'Who is playing',
    status: printable(player) || 'no name',
    about: 'Each name keeps its own progress.',
    args: ['--player', 'NAME'],
    submenu: () => playerMenu(visit),
  };
  const lettered = [...resumeChoices(games, visit), stats, who];
  return { choices: [...choices, ...lettered.map((choice, at) => ({ ...choice, startsGroup: at === 0 }))] };
}

/** Returns one game's streak, and the state of today's daily game in words. */
function summarise(allGames: SavedGame[], name: string): { streak: number; daily: string } {
  const games = allGames.filter(({ game }) => game === name);
  const { streak, dailyStreak } = statsOf(games, today());
  const outcome = dailyProgress(games, today())?.outcome;
  const state = outcome === 'won' || outcome === 'lost' ? outcome : outcome ? 'begun' : 'ready';
  return { streak, daily: dailyStreak > 0 ? `${state}, streak ${formatNumber(dailyStreak)}` : state };
}

/** Returns the choice that resumes the game that was left last, if there is such a game. */
function resumeChoices(games: SavedGame[], { play, hiddenWords }: Visit): Choice[] {
  const [latest] = findLeftGames(games.filter(({ game }) => game === 'hangman' || game === 'hidden-words'));
  if (!latest) return [];
  const [status, command] = latest.game === 'hangman' ? ['Hangman', play] : ['hidden words', hiddenWords];
  return [
    { key: 'r', label: 'Resume', status, about: 'Go back to the game that you left.', args: command('--resume') },
  ];
}
