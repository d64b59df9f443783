// Shows a wrong spelling and the right one, with the letters that differ marked.
import type { MarkedLetter, Slip } from '../../../core/practice/slip.ts';
import { listed, printable } from '../../../core/text/wording.ts';
import type { Paint } from '../../io/colour.ts';
import { spokenLetters } from '../common-lines.ts';
import { inGroups, padded, spaces, widthOf } from '../text.ts';

/** Draws one spelling above the other. */
export function drawSlip({ typed, right }: Slip, columns: number, paint: Paint): string[] {
  const gap = Math.max(typed.length, right.length) * 2 <= columns ? ' ' : '';
  return [
    paint.dim('You wrote'),
    ...drawMarked(typed.slice(0, columns * 2), gap, columns, (text) => paint.bold(paint.red(text))),
    paint.dim('It is'),
    ...drawMarked(right, gap, columns, (text) => paint.bold(paint.green(text))),
  ];
}

/** Draws many slips in two columns, or one above the other if those do not fit. */
export function drawSlips(slips: Slip[], columns: number, paint: Paint): string[] {
  const width = Math.max('You wrote'.length, ...slips.flatMap(({ typed, right }) => [typed.length, right.length]));
  if (width * 2 + 3 > columns || slips.length === 0) return slips.flatMap((slip) => drawSlip(slip, columns, paint));
  const rows = slips.flatMap(({ typed, right }) => {
    const left = drawMarked(typed, '', width, paint.red);
    return drawMarked(right, '', width, paint.green).map((line, row) => padded(left[row] ?? '', width + 3) + line);
  });
  return [paint.dim(`${padded('You wrote', width + 3)}It is`), ...rows];
}

/** Draws the letters, with a caret under each one that is marked, so that the mark needs no colour. */
function drawMarked(letters: MarkedLetter[], gap: string, columns: number, ink: (text: string) => string): string[] {
  const cells = letters.map(({ letter, isMarked }) => {
    const shown = letter === ' ' && isMarked ? '␣' : printable(letter) === letter ? letter : '?';
    return isMarked ? [ink(shown), ink('^') + spaces(widthOf(shown) - 1)] : [shown, spaces(widthOf(shown))];
  });
  return inGroups(cells, columns).flatMap((row) => [0, 1].map((line) => row.map((cell) => cell[line]).join(gap)));
}

/** The same, in sentences. */
export function describeSlip({ typed, right }: Slip): string[] {
  const spell = (letters: MarkedLetter[]): string => spokenLetters(letters.map(({ letter }) => letter));
  const places = (letters: MarkedLetter[]): string =>
    listed(
      letters.flatMap(({ letter, isMarked }, at) => (isMarked ? `${spokenLetters([letter])} as letter ${at + 1}` : [])),
    );
  const [wrong, needed] = [places(typed), places(right)];
  return [
    `You wrote: ${spell(typed) || 'nothing'}.`,
    `It is: ${spell(right)}.`,
    needed ? `It has ${needed}.` : `It does not have your ${wrong}.`,
  ];
}
