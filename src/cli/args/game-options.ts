import type { InferredOptionTypes } from 'yargs';
import * as z from 'zod/mini';
import { CannotRun } from '../../core/errors.ts';
import { quote } from '../../core/text/wording.ts';
import { toArguments } from '../../tools/shell-quote.ts';
import { flag, type TestScript, value } from './options.ts';

const LONGEST_NAME = 30;

export const playerOption = value('NAME', 'keep the stats and progress of this player (default: HANGMAN_PLAYER)');

export const gameOptions = {
  daily: flag("Play today's game, the same for everyone"),
  date: value('YYYY-MM-DD', "play that day's daily game"),
  resume: {
    ...flag('Go back to the games that you left midway, the latest first'),
    conflicts: ['daily', 'date', 'seed', 'length', 'word', 'auto', 'expect'],
  },
  player: playerOption,
  save: flag('Save your place and history; --no-save writes nothing'),
  plain: flag('For screen readers: sentences, and no drawing or colour'),
  json: flag('Print JSON Lines, one object for each input line'),
  expect: {
    ...value('win or loss', 'exit 1 unless every game ends this way and no line is rejected'),
    choices: ['win', 'loss'],
  },
} as const;

export type GameOptions = Omit<InferredOptionTypes<typeof gameOptions>, 'expect'> & {
  expect?: string;
  script?: TestScript;
};

export function atTerminal({ json }: { json?: boolean }): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY && !json);
}

export function isPlain(options: { plain?: boolean; json?: boolean }): boolean {
  return options.plain ?? (process.env.TERM === 'dumb' && atTerminal(options));
}

/** Tells whether the position and the history are saved. A check with `--expect` never saves. */
export function saves({ save, expect }: GameOptions): boolean {
  return save !== false && !expect;
}

/** Returns the date of the daily game, if the options ask for one. */
export function chosenDate({ daily, date }: GameOptions): string | undefined {
  if (date === undefined) return daily ? today() : undefined;
  if (z.iso.date().safeParse(date).success) return date;
  throw new CannotRun(`--date must be a real date, written YYYY-MM-DD as in ${today()}, not ${quote(date)}`);
}

export function today(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, '0')).join('-');
}

/** Refuses a command line that chooses the games in more than one of these ways. */
export function refuseConflicts(ways: (string | false | undefined)[]): void {
  const [one, other] = ways.filter(Boolean);
  if (other) throw new CannotRun(`${one} and ${other} each say what to play; leave one out`);
}

/** Returns an empty name for the player who has none. */
export function chosenPlayer({ player = process.env.HANGMAN_PLAYER ?? '' }: { player?: string }): string {
  const name = player.trim().replace(/\s+/g, ' ').normalize();
  if ([...name].length <= LONGEST_NAME) return name;
  throw new CannotRun(`a player's name has up to ${LONGEST_NAME} characters, and ${quote(name)} has more; shorten it`);
}

/** The arguments that choose this player in another command. */
export function playerArgs(name: string): string[] {
  return name === '' && !process.env.HANGMAN_PLAYER ? [] : toArguments({ player: name });
}
