import type { HangmanBoard } from '../../../core/play/protocol.ts';
import { baseLetter, cellsOf } from '../../../core/text/letters.ts';
import type { Paint } from '../../io/colour.ts';
import { centred, spaces } from '../text.ts';
import type { Cell, Lettering } from './lettering.ts';

/** The puzzle in the middle of the columns, or undefined if this lettering cannot hold it. `latest` stands out. */
export function drawPuzzle(
  board: HangmanBoard,
  latest: unknown,
  lettering: Lettering,
  columns: number,
  paint: Paint,
): string[] | undefined {
  const { width, gap, space, splitsWords, draw } = lettering;
  const across = Math.floor((columns + gap) / (width + gap));
  const words = wordsOf(board, latest, paint);
  if (words.some((word) => (word.length > across && !splitsWords) || word.some((cell) => !draw(cell, paint))))
    return undefined;

  const pieces = words.flatMap((whole) => cut(whole, across));
  let rows = intoRows(pieces, lettering, columns);
  // Narrowed as far as it goes without another row, THE WIZARD OF / OZ becomes THE WIZARD / OF OZ.
  for (let narrower = columns - 1; narrower > 0; narrower--) {
    const tighter = intoRows(pieces, lettering, narrower);
    if (tighter.length === rows.length) rows = tighter;
  }
  return rows.flatMap((row) => {
    const drawn = row.map((word) => word.map((cell) => draw(cell, paint) as string[]));
    const lineAt = (line: number): string =>
      drawn.map((word) => word.map((cell) => cell[line]).join(spaces(gap))).join(spaces(space));
    return centred(
      (drawn[0]?.[0] ?? []).map((_, line) => lineAt(line)),
      columns,
    );
  });
}

function intoRows(words: Cell[][], { width, gap, space }: Lettering, columns: number): Cell[][][] {
  const rows: Cell[][][] = [];
  let used = Infinity;
  for (const word of words) {
    const wide = word.length * (width + gap) - gap;
    used = used + space + wide <= columns ? used + space + wide : wide;
    if (used === wide) rows.push([word]);
    else rows.at(-1)?.push(word);
  }
  return rows;
}

function cut(word: Cell[], most: number): Cell[][] {
  return word.length > most ? [word.slice(0, most), ...cut(word.slice(most), most)] : [word];
}

function wordsOf({ mask, answer = mask, status }: HangmanBoard, latest: unknown, paint: Paint): Cell[][] {
  const answers = answer.split(' ').map(cellsOf);
  return mask.split(' ').map((word, index) =>
    cellsOf(word).map((shown, place): Cell => {
      const text = answers[index]?.[place] ?? shown;
      if (text === '_') return { text, kind: 'blank', ink: paint.cyan };
      if (shown === '_') return { text, kind: 'missed', ink: paint.red };
      const letter = baseLetter(text);
      return {
        text,
        kind: letter === ' ' ? 'given' : 'found',
        ink: status === 'won' || letter === latest ? paint.green : String,
      };
    }),
  );
}
