import { eastAsianWidth } from 'get-east-asian-width';

/** Measures text in terminal cells. Colour codes and combining accents take none; Chinese characters and emoji take two. */
export function widthOf(text: string): number {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code begins with one
  const shown = text.replace(/\x1b\[[\d;]*m/g, '');
  if (!/[\u0300-\u24ff\u25fd-\uffff]/.test(shown)) return shown.length;
  let width = 0;
  for (const character of shown) {
    if (character < '\u0300') width++;
    else if (!/[\p{Mn}\u200d]/u.test(character)) width += eastAsianWidth(character.codePointAt(0) as number);
  }
  return width;
}

/** Breaks uncoloured text at the spaces that `gaps` matches, and elsewhere only in a part that is wider than a line. */
export function wrap(text: string, columns: number, gaps: string | RegExp = ' '): string[] {
  const lines: string[] = [];
  for (const word of text.split(gaps).flatMap((whole) => splitToWidth(whole, columns))) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(joined) <= columns) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return text ? lines : [];
}

function splitToWidth(word: string, columns: number): string[] {
  if (widthOf(word) <= columns) return [word];
  const cut = [''];
  for (const character of word) {
    if (widthOf(cut.at(-1) + character) > columns) cut.push(character);
    else cut[cut.length - 1] += character;
  }
  return cut;
}

/** Cuts uncoloured text to one line, and ends it with an ellipsis if anything was cut. */
export function shortened(text: string, columns: number): string {
  return widthOf(text) <= columns ? text : `${splitToWidth(text, columns - 1)[0]}…`;
}

/** Keeps the first `most` lines of uncoloured text, and ends them with an ellipsis if any were dropped. */
export function atMost(lines: string[], most: number, columns: number): string[] {
  if (lines.length <= most) return lines;
  return most < 1 ? [] : [...lines.slice(0, most - 1), shortened(`${lines[most - 1]} …`, columns)];
}

export function padded(text: string, columns: number): string {
  return text + spaces(columns - widthOf(text));
}

/** Centres the lines as one block, so that they stay aligned with each other. */
export function centred(lines: string[], columns: number): string[] {
  const margin = spaces((columns - Math.max(0, ...lines.map(widthOf))) >> 1);
  return lines.map((line) => margin + line);
}

/** Joins two blocks of lines, with a gap between them. The shorter block is centred beside the taller one. */
export function sideBySide(left: string[], gap: number, right: string[]): string[] {
  const height = Math.max(left.length, right.length);
  const width = Math.max(0, ...left.map(widthOf)) + gap;
  const lineOf = (block: string[], row: number): string => block[row - ((height - block.length) >> 1)] ?? '';
  return Array.from({ length: height }, (_, row) => padded(lineOf(left, row), width) + lineOf(right, row));
}

/** Puts one text at each end of a line. If there is no room for both, it returns only the left one. */
export function apart(left: string, right: string, columns: number): string {
  const gap = columns - widthOf(left) - widthOf(right);
  return gap > 1 ? left + spaces(gap) + right : left;
}

export function inGroups<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

export function spaces(width: number): string {
  return ' '.repeat(Math.max(0, width));
}
