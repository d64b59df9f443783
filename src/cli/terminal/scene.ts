import type { Board, Moves, Reply } from '../../core/game.ts';
import { respond } from '../../core/referee.ts';
import { count } from '../../core/wording.ts';
import { listed, missedLines, tallyLine } from '../screens/common-lines.ts';
import type { Scene } from '../screens/screen.ts';
import type { Sitting, Turn } from './sitting.ts';

const OFFERED = ['hint', 'resume', 'help', 'quit'];

export function sceneOf<State, View extends Board>(sitting: Sitting<State, View>, turn: Turn): Scene<View> {
  const { run } = sitting;
  const moves = openMoves(sitting);
  const reply: Reply = turn.reply.event === 'help' ? { ...turn.reply, moves } : turn.reply;
  const resuming = reply.event === 'start' && !reply.message && 'resume' in moves;
  return {
    board: run.board,
    reply,
    round: run.match.dealt.round,
    score: scoreOf(sitting),
    notes: [
      ...turn.notes,
      ...(resuming ? ['You left a game midway. Type resume to go back to it.'] : []),
      ...ending(sitting),
    ],
    offer: turn.draft ? 'Ctrl-U clears the line.' : offerOf(sitting, moves),
  };
}

/** What the shell is left with. */
export function farewell<State>({ run, results, isDaily }: Sitting<State, Board>, kept: boolean): string[] {
  const comeBack = isDaily ? 'Come back to finish it.' : 'Next time, type resume.';
  return [
    ...(kept ? [`Your game is saved. ${comeBack}`] : []),
    ...missedLines(run.missed),
    run.setup.score?.(results) ?? tallyLine({ ...run.tally, rejected: 0 }),
  ];
}

/** The moves of `help` that would not be refused now. */
function openMoves<State>({ run, more, resumable }: Sitting<State, Board>): Moves {
  const { game } = run.setup;
  const replyTo = (move: string): Reply | undefined => {
    const ruling = respond(game, run.match.state, move, more);
    return typeof ruling === 'string' ? undefined : ruling.reply;
  };
  const { moves } = replyTo('help') as { moves: Moves };
  // A move with a capital in it stands for many, and is open while the game is.
  const open = Object.entries(moves).filter(([move]) =>
    /[A-Z]/.test(move) ? run.playing : replyTo(move)?.event !== 'rejected',
  );
  return { ...Object.fromEntries(open), ...(resumable && { resume: 'go back to the game you left' }) };
}

function offerOf<State>({ run, more }: Sitting<State, Board>, moves: Moves): string {
  const others = listed(
    OFFERED.filter((move) => move in moves),
    'or',
  );
  if (run.playing) return `${run.setup.screen.howToPlay}, or ${others}.`;
  return more ? 'Press Enter to play again, or type q to quit.' : 'Type q to quit.';
}

function scoreOf<State>({ run, journal, results }: Sitting<State, Board>): string {
  if (run.setup.score) return run.setup.score(results);
  const stats = journal?.stats;
  if (stats && run.match.dealt.date) return `Daily streak ${stats.dailyStreak}`;
  return `Won ${run.tally.won}, lost ${run.tally.lost}${stats ? `, streak ${stats.streak}` : ''}`;
}

/** Once a selection's last game is over. */
function ending<State>({ run, more }: Sitting<State, Board>): string[] {
  if (!run.missed || run.playing || more) return [];
  const { games } = run.setup;
  const missed = run.missed.length > 0 ? ` Missed: ${run.missed.join(', ')}.` : '';
  return [`That is all: you won ${games - run.missed.length} of ${count(games, 'round')}.${missed}`];
}
