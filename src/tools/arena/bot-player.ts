import type { PlayedGame } from '../../core/arena/played-game.ts';
import { hangman, setUpRound } from '../../core/hangman/game.ts';
import type { Selection } from '../../core/hangman/selection.ts';
import { type Reply, STARTED } from '../../core/play/game.ts';
import { GameLoop } from '../../core/play/game-loop.ts';
import type { HangmanBoard, ProtocolEvent } from '../../core/play/protocol.ts';
import { moveOf } from '../../core/play/referee.ts';
import { yieldToEventLoop } from '../files/progress.ts';

/** A move is wasted if it is rejected or repeats a guess. A bot forfeits the game after this many in a row. */
export const MAX_WASTED_MOVES = 20;
/** A bot has at most this long to exit after its input is closed. */
const MAX_GRACE_MS = 2000;
/** The arena deals the games itself, and gives no help. */
const FORBIDDEN_MOVES = ['NEW', 'QUIT', 'HINT', 'HELP', 'BOARD'];
const ARENA_MOVES = 'In the arena a move is one letter, solve ANSWER or giveup.';

export interface RunningBot {
  send(event: ProtocolEvent): void;
  /** Returns the bot's next line, or undefined once its output has ended. */
  nextLine(): Promise<string | undefined>;
  /** Closes the bot's input, waits up to `graceMs`, and kills the bot. Returns its exit code, if it exited by itself. */
  stop(graceMs: number): Promise<number | undefined>;
}

/** What the arena sees of a bot in one game, besides the moves that counted. */
type Conduct = Pick<PlayedGame, 'milliseconds' | 'wasted' | 'firstWasted'>;

/** Plays games with one running copy of a bot. It sends the bot the events that `play --json` would print. */
export class BotPlayer {
  private readonly loop: GameLoop<HangmanBoard>;
  private readonly graceMs: number;
  private round = 0;

  constructor(
    private readonly running: RunningBot,
    private readonly selection: Selection,
    private readonly timeoutMs: number,
  ) {
    this.graceMs = Math.min(timeoutMs, MAX_GRACE_MS);
    this.loop = new GameLoop(hangman, {
      games: selection.rounds,
      deal: () => {
        // A bot is not told the puzzle's number, as it could look the answer up.
        const setup = setUpRound({ ...selection.deal(this.round), number: null });
        return { ...setup, position: { round: this.round, rounds: selection.rounds } };
      },
    });
  }

  /** Plays one round of the selection. A forfeit also stops the bot, so this player cannot be used again. */
  async play(round: number): Promise<PlayedGame> {
    const { loop, running } = this;
    this.round = round;
    await loop.deal();
    const conduct: Conduct = { milliseconds: 0, wasted: 0 };
    const forfeit = await this.exchangeMoves(conduct);
    if (forfeit) loop.play('giveup');

    const { number, phrase: puzzle, category } = this.selection.deal(round);
    const { clue, language, misses, maxMisses } = loop.board;
    const status = loop.board.status === 'won' ? 'won' : 'lost';
    const moves = loop.round.moves.map((move) => move.replace(/^(SOLVE|GIVEUP)/, (word) => word.toLowerCase()));
    const exitCode = forfeit && (await running.stop(forfeit === 'exit' ? this.graceMs : 0));
    const setup = { round, number, puzzle, clue, category, language, maxMisses };
    return { ...setup, status, misses, moves, forfeit, exitCode, ...conduct };
  }

  /** Sends the `end` event, and stops the bot. */
  async finish(): Promise<void> {
    this.running.send(this.loop.endEvent);
    await this.running.stop(this.graceMs);
  }

  /** Kills the bot at once. A game that it was playing ends as a forfeit, which the caller should discard. */
  async kill(): Promise<void> {
    await this.running.stop(0);
  }

  /** Sends events and plays the bot's moves until the game ends, or until the bot forfeits it. */
  private async exchangeMoves(conduct: Conduct): Promise<PlayedGame['forfeit']> {
    const { loop, running } = this;
    running.send(loop.eventOf(STARTED));
    for (let wastedInRow = 0; loop.playing; ) {
      const [before, askedAt] = [loop.round, performance.now()];
      const move = await withTimeout(this.timeoutMs, this.playNextMove());
      if (typeof move === 'string') return move;
      conduct.milliseconds = Math.round((conduct.milliseconds + performance.now() - askedAt) * 1000) / 1000;
      if (loop.round === before) {
        conduct.wasted++;
        // This makes a copy. A slice would keep the whole of a huge line in memory.
        conduct.firstWasted ??= [...move.line.slice(0, 100)].join('');
        if (++wastedInRow === MAX_WASTED_MOVES) return 'wasted';
      } else {
        wastedInRow = 0;
      }
      running.send(loop.eventOf(move.reply));
    }
    return undefined;
  }

  /** Plays the bot's lines until one is not blank or a comment. */
  private async playNextMove(): Promise<{ reply: Reply; line: string } | 'exit'> {
    const { loop, running } = this;
    for (let line = await running.nextLine(); line !== undefined; line = await running.nextLine()) {
      const reply = FORBIDDEN_MOVES.includes(moveOf(line)) ? loop.refuse(ARENA_MOVES) : (loop.play(line) as Reply);
      if (reply.event !== 'skipped') return { reply, line };
      // A flood of blank lines must not keep the timeout from firing.
      await yieldToEventLoop();
    }
    return 'exit';
  }
}

function withTimeout<Result>(ms: number, work: Promise<Result>): Promise<Result | 'timeout'> {
  return new Promise((resolve, reject) => {
    // If the arena itself was paused, as by Ctrl-Z, the bot's answer is waiting. Node runs timers before it reads input,
    // so this waits one more turn of the event loop.
    const timer = setTimeout(() => setImmediate(resolve, 'timeout'), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
