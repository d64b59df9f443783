// Who is playing. All players share one history file, in which each line has its player's name.
import { CannotRun } from '../../core/errors.ts';
import { quote } from '../../core/text/wording.ts';
import { value } from './options.ts';

const LONGEST_NAME = 30;

export const playerOption = value('NAME', 'keep the stats and progress of this player (default: HANGMAN_PLAYER)');

/** Returns an empty name for the player who has none. */
export function chosenPlayer({ player = process.env.HANGMAN_PLAYER ?? '' }: { player?: string }): string {
  const name = player.trim().replace(/\s+/g, ' ').normalize();
  if ([...name].length <= LONGEST_NAME) return name;
  throw new CannotRun(`a player's name has up to ${LONGEST_NAME} characters, and ${quote(name)} has more; shorten it`);
}

/** The arguments that choose this player in another command. */
export function playerArgs(name: string): string[] {
  if (name === '' && !process.env.HANGMAN_PLAYER) return [];
  return name.startsWith('-') ? [`--player=${name}`] : ['--player', name];
}
