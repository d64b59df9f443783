// The help that hidden words gives to a person at a terminal. A pipe gets none of it.
import type { Game } from '../play/game.ts';
import type { BoardRow, HiddenWordsBoard } from '../play/protocol.ts';
import type { TypingAids } from '../play/typed-input.ts';
import type { HiddenWords } from './board.ts';
import { wordLengths } from './countries.ts';

export function hiddenWordsTypingAids(game: Game<HiddenWords, HiddenWordsBoard>): TypingAids<HiddenWords> {
  return {
    complete(state, move) {
      // A row is open until its letter of the word is known. A game that is still being played has such a row.
      return move === 'HINT' ? `HINT ${game.view(state).mask.indexOf('_') + 1}` : move;
    },
    findMismatch(state, move) {
      const guess = game.step(state, move).state.wrong[state.wrong.length];
      if (!guess?.row || !guess.meanings) return undefined;
      const board = game.view(state);
      const row = board.rows[guess.row - 1] as BoardRow;
      const reasons = guess.meanings.map((name) => explainMismatch(name, row));
      return reasons.includes(undefined) ? undefined : reasons[0];
    },
  };
}

/** Says why the name cannot stand in the row. It uses only what the board shows, so it reveals nothing. */
function explainMismatch(name: string, { row, mask }: BoardRow): string | undefined {
  const [wanted, given] = [mask, name].map((text) => wordLengths(text).join(' + '));
  if (given !== wanted) return `${name} has ${given} letters, and row ${row} has ${wanted}`;
  const at = mask.search(/[A-Z]/);
  return at < 0 || name[at] === mask[at] ? undefined : `${name} has ${name[at]} where row ${row} has ${mask[at]}`;
}
