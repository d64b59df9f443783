// Turns the protocol's events into JSON Lines.
import type { Board } from '../../core/play/game.ts';
import type { HangmanBoard, ProtocolEvent } from '../../core/play/protocol.ts';
import { printable } from '../../core/text/wording.ts';
import { isSafeAscii } from '../io/output.ts';

export function formatEvents(events: ProtocolEvent[]): string {
  const formatGuess = createGuessFormatter();
  let text = '';
  for (const event of events) {
    const isGuess = event.event === 'hit' || event.event === 'miss';
    text += `${isGuess && isUsualBoard(event.board) ? formatGuess(event.event, event.board) : JSON.stringify(event)}\n`;
  }
  return isSafeAscii(text) ? text : text.split('\n').map(printable).join('\n');
}

/** Whether this is the board of a game of Hangman in progress, with none of the optional fields. */
function isUsualBoard(board: Board & Partial<HangmanBoard>): board is HangmanBoard {
  return board.alphabet !== undefined && board.status === 'playing' && !board.language && !board.picture && !board.date;
}

/**
 * Nearly every line of a long script answers a guess, and `JSON.stringify` would take half of the script's time. The
 * function that this returns writes the same text twice as fast. A test checks that the two agree.
 */
function createGuessFormatter(): (event: string, board: HangmanBoard) => string {
  let last: HangmanBoard | undefined;
  let start = '';
  return (event, board) => {
    const { number, clue, category, mask, guessed, misses, maxMisses, hintsUsed, alphabet } = board;
    if (!last || number !== last.number || clue !== last.clue || category !== last.category)
      start = JSON.stringify({ number, clue, category }).slice(0, -1);
    last = board;
    const counts = `"misses":${misses},"maxMisses":${maxMisses},"hintsUsed":${hintsUsed}`;
    return `{"event":"${event}","board":${start},"mask":${JSON.stringify(mask)},"guessed":"${guessed}",${counts},"status":"playing","alphabet":"${alphabet}"}}`;
  };
}
