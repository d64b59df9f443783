// What a person is shown at a terminal: the page for each turn, and the lines that stay after the last game.

import { statsOf } from '../../core/history/stats.ts';
import type { Board, Moves, Reply } from '../../core/play/game.ts';
import { respond } from '../../core/play/referee.ts';
import { DEFAULT_ALPHABET } from '../../core/text/alphabet.ts';
import { count, listed, printable } from '../../core/text/wording.ts';
import { shellCommand } from '../../tools/shell-quote.ts';
import { playerArgs, today } from '../args/game-options.ts';
import { missedLines, resultOf, roundLine, tallyLine } from '../screens/common-lines.ts';
import type { Marker } from '../screens/marker.ts';
import type { Layout, Scene, Screen } from '../screens/screen.ts';
import { shortened } from '../screens/text.ts';
import type { Page } from '../terminal/terminal.ts';
import type { Session, Turn } from './session.ts';

const SUGGESTED_MOVES = ['hint', 'resume', 'help', 'quit'];
const LONGEST_NAME_SHOWN = 14;
/** A narrower window gets the short form of the sentence about the keys. */
const WIDE_WINDOW = 72;

/** How the next move is read: as a line, as one key, or as the line that Enter has opened in a game by keys. */
export type InputMode = 'line' | 'key' | 'opened-line';

export function turnPage(session: Session, layout: Layout<Board>, turn: Turn, mode: InputMode, marker?: Marker): Page {
  const { loop, setup } = session;
  const moves = allowedMoves(session);
  const { position } = loop.round.setup;
  const buildScene = (columns: number): Scene<Board> => ({
    board: loop.board,
    reply: turn.reply.event === 'help' ? { ...turn.reply, moves } : turn.reply,
    // The seed would crowd the heading, so the closing lines give it.
    round: position && { ...position, seed: undefined },
    heading: setup.heading?.(),
    score: describeScore(session),
    notes: [...turn.notes, ...offerResume(session, turn, mode), ...summariseSelection(session)],
    offer: turn.offer ?? describeNextMoves(session, turn, mode, moves, columns),
    marker,
  });
  return {
    draw: (window) => layout.frame(buildScene(window.columns), window),
    describe: () => describeScene(buildScene(Infinity), setup.screen, mode),
    clearsScreen: turn.reply.event === 'start',
  };
}

function describeScene(scene: Scene<Board>, screen: Screen<Board>, mode: InputMode): string[] {
  const { board, reply, round, heading, score, notes, offer } = scene;
  const isStart = reply.event === 'start';
  const isOver = board.status !== 'playing' && reply.event !== 'skipped';
  const isResult = isOver && reply.event !== 'rejected' && reply.event !== 'help';
  const lines = [
    isStart && round && `${roundLine(round)}.`,
    ...screen.speech({ ...board, share: undefined }, reply, heading),
    ...notes,
    ...(isResult ? [score && `${score}.`, board.share] : []),
    (isStart || isOver || (mode !== 'line' && reply.event === 'help') || mode === 'opened-line') && offer,
  ];
  return lines.flatMap((line) => line || []);
}

/** Lists the moves of `help` that the game would accept now. */
function allowedMoves({ loop, hasMoreGames, resumable }: Session): Moves {
  const replyTo = (move: string): Reply | undefined => {
    const result = respond(loop.game, loop.round.state, move, hasMoreGames);
    return typeof result === 'string' ? undefined : result.reply;
  };
  const { moves } = replyTo('help') as { moves: Moves };
  // A move with capitals, such as "solve ANSWER", is a pattern. It is allowed until the game ends.
  const allowed = Object.entries(moves).filter(([move]) =>
    /[A-Z]/.test(move) ? loop.playing : replyTo(move)?.event !== 'rejected',
  );
  return { ...Object.fromEntries(allowed), ...(resumable && { resume: 'go back to a game that you left' }) };
}

function describeNextMoves(
  { loop, setup, hasMoreGames }: Session,
  turn: Turn,
  mode: InputMode,
  moves: Moves,
  columns: number,
): string {
  const allowed = (names: string[]): string[] => names.filter((name) => name in moves);
  const needsMoreKeys = 'alphabet' in loop.board && loop.board.alphabet !== DEFAULT_ALPHABET.letters;
  if (mode === 'line') {
    if (turn.draft) return 'Ctrl-U clears the line.';
    const tab = needsMoreKeys ? ' Tab changes a letter.' : '';
    if (loop.playing) return `${setup.screen.howToPlay}, or ${listed(allowed(SUGGESTED_MOVES), 'or')}.${tab}`;
    return hasMoreGames ? 'Press Enter to play again, or type q to quit.' : 'Type q to quit.';
  }
  const isWide = columns >= WIDE_WINDOW;
  if (mode === 'opened-line') {
    if (turn.draft) return 'Esc closes the line.';
    const others = allowed(isWide ? ['hint', 'giveup', 'new', 'resume'] : ['hint', 'giveup']);
    return `Type ${listed(['the answer', ...others], 'or')}.${isWide ? ' Esc closes the line.' : ''}`;
  }
  if (!loop.playing) return hasMoreGames ? 'Enter plays again. Esc quits.' : 'Press Enter or Esc to quit.';
  if (turn.reply.event === 'help') return 'Press a letter, or Enter for a move.';
  if (needsMoreKeys)
    return isWide
      ? 'Press a letter, or the arrows and Space. Enter solves, ? helps, Esc quits.'
      : 'Press a letter, or arrows and Space.';
  if (!isWide) return 'Press a letter, ? for help, or Esc.';
  return `Press a letter, Enter to solve${'hint' in moves ? ' or get a hint' : ''}, ? for help, Esc to quit.`;
}

function describeScore({ loop, history, results }: Session): string {
  if (loop.dealer.score) return loop.dealer.score(results);
  const { date, origin } = loop.round.setup;
  const stats = history && !origin ? statsOf(history.file.lines, today()) : undefined;
  const name = history?.file.player ? `${shortened(printable(history.file.player), LONGEST_NAME_SHOWN)}: ` : '';
  if (stats && date) return `${name}Daily streak ${stats.dailyStreak}`;
  return `${name}Won ${loop.tally.won}, lost ${loop.tally.lost}${stats ? `, streak ${stats.streak}` : ''}`;
}

/** Mentions `resume` as the first game starts. In a game by keys it does not, because each letter would be a guess. */
function offerResume(session: Session, { reply }: Turn, mode: InputMode): string[] {
  const isFirstScreen = reply.event === 'start' && !reply.message && session.results.length === 0;
  const isOffered = mode === 'line' && isFirstScreen && !session.onlyResumes && session.resumable;
  return isOffered ? ['You left a game midway. Type resume to go back to it.'] : [];
}

/** Sums up a selection once its last game is over. */
function summariseSelection({ loop, hasMoreGames }: Session): string[] {
  if (!loop.missed || loop.playing || hasMoreGames) return [];
  const { games } = loop.dealer;
  const missed = loop.missed.length > 0 ? ` Missed: ${loop.missed.join(', ')}.` : '';
  return [`That is all: you won ${games - loop.missed.length} of ${count(games, 'round')}.${missed}`];
}

/** These lines stay in the shell after the last game. The share text is last, so that it is easy to copy. */
export function closingLines(session: Session, wasSaved: boolean, showsResult: boolean): string[] {
  const { loop, results, history } = session;
  const seed = loop.round.setup.position?.seed;
  const command = loop.game.name === 'hangman' ? 'play' : loop.game.name;
  const resume = printable(shellCommand([command, '--resume', ...playerArgs(history?.file.player ?? '')]));
  const saved = wasSaved ? [`Your game is saved. To go back to it: ${resume}`] : [];
  return [
    ...(showsResult && !loop.playing ? [resultOf(loop.board)] : []),
    ...saved,
    ...(history?.file.problem ? [printable(`Your games were not saved: ${history.file.problem}`)] : []),
    ...missedLines(loop.missed),
    ...(seed === undefined || loop.dealer.games === 1 ? [] : [`To play the same order again, add --seed ${seed}`]),
    loop.dealer.score?.(results) ?? tallyLine({ ...loop.tally, rejected: 0 }),
    ...(loop.board.share?.split('\n') ?? []),
  ];
}
