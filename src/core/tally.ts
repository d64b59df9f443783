import type { Status } from './game.ts';
import type { Reason } from './protocol.ts';
import { count } from './wording.ts';

export interface Tally {
  won: number;
  lost: number;
  unfinished: number;
  rejected: number;
  /** The first rejected line that fails a check. */
  blunder?: { line: number; reason: Reason };
}

export const EMPTY_TALLY: Tally = { won: 0, lost: 0, unfinished: 0, rejected: 0 };

export function withGame(tally: Tally, status: Status): Tally {
  const next = { ...tally };
  next[status === 'playing' ? 'unfinished' : status]++;
  return next;
}

/** A script that wins with letters to spare has done nothing wrong, so moves after a game's end are no blunder. */
export function withRejection(tally: Tally, line: number, reason: Reason): Tally {
  const blunder = tally.blunder ?? (reason === 'game-over' ? undefined : { line, reason });
  return { ...tally, rejected: tally.rejected + 1, blunder };
}

/** Why a run fails `--expect`. Empty if it passes. */
export function shortfalls(tally: Tally, expected: 'win' | 'loss'): string[] {
  const opposite = expected === 'win' ? 'lost' : 'won';
  const reasons = [];
  if (tally[opposite] > 0) reasons.push(`${count(tally[opposite], 'game was', 'games were')} ${opposite}`);
  if (tally.unfinished > 0) reasons.push(`${count(tally.unfinished, 'game was', 'games were')} left unfinished`);
  if (tally.blunder) reasons.push(`line ${tally.blunder.line} was rejected (${tally.blunder.reason})`);
  return reasons;
}
