// A font of block characters, with the capitals of every alphabet that can be played.
// In `font`, each character stands over the middle of its picture. In `lookAlikes`, each character of `from` is drawn as
// the one at the same place in `to`. An accent takes the two lines above its letter. A tail joins the last line of its
// letter, and goes on into the line below.
import { accents, font, lookAlikes, tails } from '../../../../data/drawings/large-letters.json';

export const BIG_LETTER_WIDTH = 5;

/**
 * Returns two lines for an accent and three for the letter. A letter with a tail has one more line below.
 * Returns undefined for a character that the font lacks.
 */
export function bigLetter(cell: string): string[] | undefined {
  const [base = '', ...rest] = cell.normalize('NFD');
  const marks = rest.join('');
  const tail = tails.find(({ mark }) => mark === marks)?.lines;
  const accent = accents.find(({ mark }) => mark === (tail ? '' : marks))?.lines;
  const letter = lookAlikes.map(({ from, to }) => to[from.indexOf(base)]).find(Boolean) ?? base;
  const [names = '', ...pictures] = font.find(([top]) => top?.includes(letter)) ?? [];
  if (!names || !accent) return undefined;
  const from = names.indexOf(letter) - 2;
  const [top = '', middle = '', bottom = ''] = pictures.map((line) => line.slice(from, from + BIG_LETTER_WIDTH));
  if (!tail) return [...accent, top, middle, bottom];
  const [joint = '', below = ''] = tail;
  const joined = [...bottom].map((block, at) => (joint[at] === ' ' ? block : block === ' ' ? '▄' : '█'));
  return [...accent, top, middle, joined.join(''), below];
}
