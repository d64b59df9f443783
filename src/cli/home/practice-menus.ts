// The menus behind Practice: who is playing, which list, and what to do with it.
import { statSync } from 'node:fs';
import { basename, relative, resolve } from 'node:path';
import { type ListUse, listUseSchema } from '../../core/history/list-use.ts';
import { gamesOf, playerKey, playersOf } from '../../core/history/saved-games.ts';
import { printable } from '../../core/text/wording.ts';
import { findWordLists } from '../../tools/files/find-word-lists.ts';
import { asOperand } from '../../tools/shell-quote.ts';
import { playerArgs } from '../args/player.ts';
import { argsOf, listUseOf, stillValid } from '../play/list-use.ts';
import { type Choice, type Menu, numbered, type Visit } from './choice.ts';
import { languageMenu } from './game-menus.ts';
import { listSettings } from './list-settings.ts';

/** Each player has one key, which chooses at once. Q is left out, because it goes back. */
const PLAYER_KEYS = '123456789abcdefghijklmnoprstuvwxyz';

/** Asks who is playing if any name exists, and then offers that player's last list. */
export function practiceMenu(visit: Visit): Choice['submenu'] {
  const open: Choice['submenu'] = () => {
    const use = lastList(visit);
    return use ? listMenu(visit, use) : fileMenu(visit);
  };
  return visit.games.some(({ player }) => player) ? () => playerMenu(visit, open) : open;
}

/** The list that the player used last, or their last use of one file. */
function lastList({ games, player }: Visit, file?: string): ListUse | undefined {
  const line = gamesOf(games, player).findLast(({ list }) => list && (file === undefined || list.file === file));
  const { data } = listUseSchema.safeParse(line?.list);
  return data && stillValid(data);
}

/** The cursor starts on the current player, or else on the last one who played. */
export function playerMenu(visit: Visit, next?: Choice['submenu']): Menu {
  const names = new Map([...playersOf(visit.games)].map(([key, { name }]) => [key, name]));
  names.set(playerKey(visit.player), visit.player);
  const players = [...[...names.values()].filter(Boolean), ''];
  const choices = [
    ...players.map((player) => ({
      label: printable(player) || 'No name',
      about: 'Play as this person.',
      args: player ? playerArgs(player) : ['--player', ''],
      change: () => visit.choosePlayer(player),
    })),
    {
      label: 'A new name',
      about: 'Next, you type it.',
      args: ['--player', 'NAME'],
      change: () => visit.choosePlayer(),
    },
  ];
  const current = playerKey(visit.hasChosenPlayer ? visit.player : (visit.games.at(-1)?.player ?? ''));
  return {
    title: 'Who is playing?',
    choices: choices.map((choice, at) => ({ ...choice, key: PLAYER_KEYS[at] ?? String(at + 1), submenu: next })),
    start: players.findIndex((player) => playerKey(player) === current),
    choosesAtOnce: true,
  };
}

/** The newest list comes first, because that is likely to be this week's. */
function fileMenu(visit: Visit): Menu {
  const savedAt = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const files = findWordLists('.').sort((one, other) => savedAt(other) - savedAt(one));
  const lists = files.map((file) => ({
    label: printable(file),
    about: 'Practise it, play it or take a quiz.',
    args: visit.play(asOperand(file), '--practice'),
    submenu: () => listMenu(visit, lastList(visit, resolve(file)) ?? listUseOf(file, [], {})),
  }));
  const pictures = {
    label: 'Picture words',
    about: files.length > 0 ? 'For children and language learners.' : 'Or save a .txt list in this folder.',
    args: visit.play('--pictures', '--practice'),
    submenu: () => languageMenu(visit, ['--practice']),
  };
  return { title: 'Choose a word list', choices: numbered([...lists, pictures]) };
}

function listMenu(visit: Visit, remembered: ListUse): Menu {
  const use = visit.changedLists.get(remembered.file) ?? remembered;
  const nearby = relative('.', use.file);
  const file = asOperand(nearby.startsWith('..') ? use.file : nearby);
  const play = (mode: string[], without: string[]): string[] => visit.play(file, ...mode, ...argsOf(use, without));
  const progress = ['list', file, '--progress', ...argsOf(use, ['speak', 'rounds', 'misses', 'figure'])];
  const hasClass = visit.games.some(({ player }) => player) && !process.env.HANGMAN_PLAYER;
  const everyone = { label: 'Class progress', about: 'See who needs which word.', args: progress, waits: true };
  const choices = [
    { label: 'Practise', about: 'Learn the words, a little each day.', args: play(['--practice'], []) },
    { label: 'Quiz', about: 'Write each word once, with no help.', args: play(['--quiz'], ['rounds']) },
    { label: 'Play Hangman', about: 'Just guess the words.', args: play([], ['speak']) },
    {
      label: 'My progress',
      about: 'See which words you know.',
      args: [...progress, ...(hasClass && !visit.player ? ['--player', ''] : playerArgs(visit.player))],
      waits: true,
    },
    ...(hasClass ? [everyone] : []),
    ...listSettings(visit, use, (changed) => visit.play(file, '--practice', ...argsOf(changed, []))),
    {
      label: 'Another list',
      about: 'Choose a file, or the picture words.',
      args: visit.play('FILE', '--practice'),
      submenu: () => fileMenu(visit),
    },
  ];
  const title = [visit.player, basename(use.file)].filter(Boolean).join(': ');
  return { title: printable(title), choices: numbered(choices) };
}
