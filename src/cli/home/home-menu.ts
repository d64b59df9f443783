// What the home menu offers.
import { dailyProgress, findLeftGames, playerKey, playersOf, type SavedGame } from '../../core/history/saved-games.ts';
import { statsOf } from '../../core/history/stats.ts';
import { findMissedGames } from '../../core/practice/grades.ts';
import { LANGUAGES } from '../../core/text/languages.ts';
import { formatNumber, printable } from '../../core/text/wording.ts';
import { chosenPlayer, playerArgs, today } from '../args/game-options.ts';
import type { Paint } from '../io/colour.ts';
import { statsLines } from '../reports/stats.ts';
import { hiddenWordsMenu, languageMenu, topicMenu } from './game-menus.ts';
import { type Menu, menuOf, type NewChoice } from './menu.ts';
import type { Visit } from './visit.ts';

/** Each player has one key, which chooses at once. Q is left out, because it goes back. */
const PLAYER_KEYS = '123456789abcdefghijklmnoprstuvwxyz';

/** Builds the home menu from the history. A choice keeps its key whether or not there is a game to resume. */
export function homeMenu(visit: Visit, paint: Paint): Menu {
  const { player, ownGames: games } = visit;
  const hangman = summarise(games, 'hangman');
  const flags = summarise(games, 'hidden-words');
  const missed = findMissedGames(games).length;
  // The list reader is slow to load, so it waits until it is needed.
  const listMenu = async (): Promise<Menu> => (await import('./list-menu.ts')).listMenu(visit);
  const choices: NewChoice[] = [
    {
      label: 'Play Hangman',
      status: hangman.streak > 0 ? `streak ${formatNumber(hangman.streak)}` : '',
      about: 'Guess the phrase, a letter at a time.',
      args: visit.play(),
    },
    {
      label: 'Practice and word lists',
      about: 'Learn, play or test your own words.',
      args: visit.play('FILE', '--practice'),
      submenu: visit.games.some((line) => line.player) ? () => playerMenu(visit, listMenu) : listMenu,
    },
    {
      label: 'Daily Hangman',
      status: hangman.daily,
      about: 'One puzzle a day, for everyone.',
      args: visit.play('--daily'),
      startsGroup: true,
    },
    {
      label: 'Daily hidden words',
      status: flags.daily,
      about: 'One flag game a day, for everyone.',
      args: visit.game('hidden-words', '--daily'),
    },
    {
      label: 'Topic and level',
      about: 'Choose what to guess, and how hard.',
      args: visit.play('--clue', 'TOPIC'),
      submenu: () => topicMenu(visit),
      startsGroup: true,
    },
    {
      label: 'Picture words',
      status: `${LANGUAGES.length} languages`,
      about: 'For children and language learners.',
      args: visit.play('--pictures'),
      submenu: () => languageMenu(visit),
    },
    {
      label: 'Hidden words',
      status: 'flags',
      about: 'Name the flags to spell a word.',
      args: visit.game('hidden-words'),
      submenu: () => hiddenWordsMenu(visit),
    },
    { label: 'Two players', about: 'Take turns to set a secret phrase.', args: visit.play('--versus') },
    {
      label: 'Missed words',
      status: missed > 0 ? formatNumber(missed) : 'none yet',
      about: 'Try again what you lost or misspelt.',
      args: visit.play('--missed'),
      unavailable: missed > 0 ? undefined : 'No word is waiting. When you lose a puzzle, it comes back here.',
    },
  ];
  const stats: NewChoice = {
    key: 's',
    label: 'Stats',
    about: 'See your wins and streaks.',
    args: ['stats', ...playerArgs(player)],
    text: (columns) => statsLines(games, today(), paint, columns),
  };
  const who: NewChoice = {
    key: 'w',
    label: 'Who is playing',
    status: printable(player) || 'no name',
    about: 'Each name keeps its own progress.',
    args: ['--player', 'NAME'],
    submenu: () => playerMenu(visit),
  };
  const lettered = [...resumeChoices(games, visit), stats, who];
  return menuOf(undefined, [...choices, ...lettered.map((choice, at) => ({ ...choice, startsGroup: at === 0 }))]);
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
function resumeChoices(games: SavedGame[], visit: Visit): NewChoice[] {
  const [latest] = findLeftGames(games.filter(({ game }) => game === 'hangman' || game === 'hidden-words'));
  if (!latest) return [];
  const [status, args] =
    latest.game === 'hangman'
      ? ['Hangman', visit.play('--resume')]
      : ['hidden words', visit.game(latest.game, '--resume')];
  return [{ key: 'r', label: 'Resume', status, about: 'Go back to the game that you left.', args }];
}

/** The cursor starts on the current player, or else on the last one who played. */
function playerMenu(visit: Visit, submenu?: NewChoice['submenu']): Menu {
  const names = new Map([...playersOf(visit.games)].map(([key, { name }]) => [key, name]));
  names.set(playerKey(visit.player), visit.player);
  const players = [...[...names.values()].filter(Boolean), ''];
  const change = (player: string): void => {
    visit.chosenName = chosenPlayer({ player });
  };
  const known = players.map((player) => ({
    label: printable(player) || 'No name',
    about: 'Play as this person.',
    args: player ? playerArgs(player) : ['--player', ''],
    change: () => change(player),
  }));
  const question = 'Type your name, and press Enter.';
  const other = { label: 'A new name', about: 'Next, you type it.', args: ['--player', 'NAME'], question, change };
  const choices = [...known, other].map((choice, at) => ({ ...choice, key: PLAYER_KEYS[at], submenu }));
  const current = playerKey(visit.chosenName ?? visit.games.at(-1)?.player ?? '');
  const start = players.findIndex((player) => playerKey(player) === current);
  return { ...menuOf('Who is playing?', choices, start), choosesAtOnce: true, afterChange: 'back' };
}
