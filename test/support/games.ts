import { respond } from '../../src/core/play/referee.ts';
import { readJsonAsset } from '../../src/tools/assets.ts';

export const atlas = readJsonAsset('atlas.json');

/** Plays lines through the core. Returns the last board, and each line's reply with the board after it. */
export function playLines(game, first, lines) {
  let state = first;
  const turns = [];
  for (const line of lines) {
    const step = respond(game, state, line, true);
    if (typeof step === 'string') continue;
    state = step.state;
    turns.push({ ...step.reply, board: game.view(state) });
  }
  return { board: game.view(state), turns, events: turns.map(({ event, reason }) => reason ?? event) };
}
