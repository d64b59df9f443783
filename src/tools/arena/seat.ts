import { recorded, respondToBot } from '../../core/arena/bot-moves.ts';
import type { Forfeit, GameRecord } from '../../core/arena/score.ts';
import { endEvent, type Round, replyEvent, startEvent } from '../../core/events.ts';
import type { Step } from '../../core/game.ts';
import { type Deal, type Hangman, hangman, startHangman } from '../../core/hangman/game.ts';
import type { WireEvent } from '../../core/protocol.ts';
import { EMPTY_TALLY, withGame } from '../../core/tally.ts';
import { nextTurn } from '../next-turn.ts';
import type { Bot } from './bot.ts';
import { within } from './within.ts';

export const MOST_WASTED = 20;
const LONGEST_GRACE_MS = 2000;

export interface PlayedGame extends GameRecord {
  category: string | null;
  /** The lines that were rejected or repeated a guess, and the first of them. */
  wasted: number;
  firstWasted?: string;
  waitedMs: number;
  exitCode?: number;
}

export interface Seat {
  /** A forfeit also ends the bot, and with it the seat. */
  play(deal: Deal, round: Round): Promise<PlayedGame>;
  leave(): Promise<void>;
}

/** Starts one copy of a bot, and talks to it as `play --json` would. */
export function seatBot(bot: Bot, timeoutMs: number): Seat {
  const running = bot.start();
  const missed: string[] = [];
  let tally = EMPTY_TALLY;
  let linesRead = 0;

  async function nextMove(state: Hangman): Promise<(Step<Hangman> & { line: string }) | 'exit'> {
    for (let line = await running.nextLine(); line !== undefined; line = await running.nextLine()) {
      linesRead++;
      const step = respondToBot(state, line);
      if (step.reply.event !== 'skipped') return { ...step, line };
      // A flood of blank lines must not keep the timeout from running.
      await nextTurn();
    }
    return 'exit';
  }

  async function play(deal: Deal, round: Round): Promise<PlayedGame> {
    const { phrase: puzzle, category } = deal;
    const game: PlayedGame = { puzzle, status: 'lost', misses: 0, moves: [], category, wasted: 0, waitedMs: 0 };
    const forfeit = async (cause: Forfeit): Promise<PlayedGame> => {
      const exitCode = await running.stop(cause === 'exit' ? graceMs : 0);
      return { ...game, moves: [...game.moves, 'giveup'], forfeit: cause, exitCode };
    };
    let state = startHangman({ ...deal, number: null });
    running.send(startEvent(hangman.name, hangman.view(state), round));
    for (let wastedInRow = 0; hangman.status(state) === 'playing'; ) {
      const asked = performance.now();
      const move = await within(timeoutMs, nextMove(state));
      if (typeof move === 'string') return forfeit(move);
      game.waitedMs += performance.now() - asked;
      if (move.state === state) {
        game.wasted++;
        // A copy, as a slice would keep alive the whole flood that it came in.
        game.firstWasted ??= [...move.line.slice(0, 100)].join('');
        if (++wastedInRow === MOST_WASTED) return forfeit('wasted');
      } else {
        game.moves.push(recorded(move.line));
        wastedInRow = 0;
      }
      if (move.reply.event === 'rejected') tally = { ...tally, rejected: tally.rejected + 1 };
      state = move.state;
      const board = hangman.view(state);
      game.misses = board.misses;
      running.send(replyEvent(move.reply, board, linesRead) as WireEvent);
    }
    tally = withGame(tally, hangman.status(state));
    if (hangman.status(state) === 'won') game.status = 'won';
    else missed.push(puzzle);
    return game;
  }

  const graceMs = Math.min(timeoutMs, LONGEST_GRACE_MS);
  return {
    play,
    async leave() {
      running.send(endEvent(tally, missed));
      await running.stop(graceMs);
    },
  };
}
