import type { Board, Moves, Reply } from '../../core/play/game.ts';
import type { GameLoop } from '../../core/play/game-loop.ts';
import { respond } from '../../core/play/referee.ts';
import { count } from '../../core/text/wording.ts';
import { type GameOptions, isPlain, saves } from '../args/game-options.ts';
import { print } from '../io/output.ts';
import { endLines, listed, missedLines, tallyLine } from '../screens/common-lines.ts';
import type { Scene } from '../screens/screen.ts';
import { fullScreen } from '../terminal/full-screen.ts';
import { plainTerminal } from '../terminal/plain-terminal.ts';
import { GameHistory } from './game-history.ts';
import type { GameSetup } from './play-games.ts';
import { Session, type Turn } from './session.ts';

/** Plays games with a person at a terminal, until the person quits. */
export async function playAtTerminal<State, View extends Board>(
  loop: GameLoop<State, View>,
  setup: GameSetup<State, View>,
  options: GameOptions,
): Promise<'done' | 'interrupted'> {
  const { screen, ownAnswer } = setup;
  const plain = isPlain(options);
  const history = ownAnswer || options.expect ? undefined : new GameHistory(setup, saves(options));
  const terminal = plain ? plainTerminal(screen) : await fullScreen(await screen.layout());
  const session = new Session(loop, setup, history, terminal.ask);
  // A signal ends the process at once, so the exit handler must save the game.
  const leave = (): boolean => session.leave();
  process.on('exit', leave);

  let interrupted: boolean;
  try {
    for (let turn = await session.deal(); turn; ) {
      const typed = await terminal.prompt(buildScene(session, turn), turn.draft);
      turn = typed === undefined ? undefined : await session.answer(typed, turn.draft);
    }
  } finally {
    interrupted = await terminal.close();
    process.off('exit', leave);
  }
  if (loop.round) {
    const kept = leave();
    // Closing the full screen erases the result, so the result is printed again.
    await print([...(plain ? [] : endLines(loop.board)), ...closingLines(session, kept)]);
  }
  return interrupted ? 'interrupted' : 'done';
}

const SUGGESTED_MOVES = ['hint', 'resume', 'help', 'quit'];

export function buildScene<State, View extends Board>(session: Session<State, View>, turn: Turn): Scene<View> {
  const { loop } = session;
  const moves = allowedMoves(session);
  const reply: Reply = turn.reply.event === 'help' ? { ...turn.reply, moves } : turn.reply;
  const resuming = reply.event === 'start' && !reply.message && 'resume' in moves;
  return {
    board: loop.board,
    reply,
    round: loop.round.setup.position,
    score: describeScore(session),
    notes: [
      ...turn.notes,
      ...(resuming ? ['You left a game midway. Type resume to go back to it.'] : []),
      ...selectionSummary(session),
    ],
    offer: turn.draft ? 'Ctrl-U clears the line.' : describeNextMoves(session, moves),
  };
}

/** These lines stay in the shell after the last game. */
export function closingLines<State>({ loop, results, isDaily }: Session<State, Board>, kept: boolean): string[] {
  const comeBack = isDaily ? 'Come back to finish it.' : 'Next time, type resume.';
  return [
    ...(kept ? [`Your game is saved. ${comeBack}`] : []),
    ...missedLines(loop.missed),
    loop.dealer.score?.(results) ?? tallyLine({ ...loop.tally, rejected: 0 }),
  ];
}

/** Lists the moves of `help` that the game would accept now. */
function allowedMoves<State>({ loop, hasMoreGames, resumable }: Session<State, Board>): Moves {
  const { game } = loop;
  const replyTo = (move: string): Reply | undefined => {
    const result = respond(game, loop.round.state, move, hasMoreGames);
    return typeof result === 'string' ? undefined : result.reply;
  };
  const { moves } = replyTo('help') as { moves: Moves };
  // A move with capitals, such as "solve ANSWER", is a pattern. It is allowed until the game ends.
  const open = Object.entries(moves).filter(([move]) =>
    /[A-Z]/.test(move) ? loop.playing : replyTo(move)?.event !== 'rejected',
  );
  return { ...Object.fromEntries(open), ...(resumable && { resume: 'go back to the game you left' }) };
}

function describeNextMoves<State>({ loop, setup, hasMoreGames }: Session<State, Board>, moves: Moves): string {
  const others = listed(
    SUGGESTED_MOVES.filter((move) => move in moves),
    'or',
  );
  if (loop.playing) return `${setup.screen.howToPlay}, or ${others}.`;
  return hasMoreGames ? 'Press Enter to play again, or type q to quit.' : 'Type q to quit.';
}

function describeScore<State>({ loop, history, results }: Session<State, Board>): string {
  if (loop.dealer.score) return loop.dealer.score(results);
  const stats = history?.stats;
  if (stats && loop.round.setup.date) return `Daily streak ${stats.dailyStreak}`;
  return `Won ${loop.tally.won}, lost ${loop.tally.lost}${stats ? `, streak ${stats.streak}` : ''}`;
}

/** Sums up a selection once its last game is over. */
function selectionSummary<State>({ loop, hasMoreGames }: Session<State, Board>): string[] {
  if (!loop.missed || loop.playing || hasMoreGames) return [];
  const { games } = loop.dealer;
  const missed = loop.missed.length > 0 ? ` Missed: ${loop.missed.join(', ')}.` : '';
  return [`That is all: you won ${games - loop.missed.length} of ${count(games, 'round')}.${missed}`];
}
