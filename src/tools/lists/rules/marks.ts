// The marks that can divide a line, in the order of the manual's conventions.
import { quote } from '../../../core/text/wording.ts';
import { SPACED_DASH, splitAt } from '../divide.ts';
import { mostly } from '../sample.ts';
import { countWords, hasFullStop, hasTitleCapitals, startsInLowerCase, startsLikeHint } from '../text-shape.ts';
import type { Answer, Division, Finding, TextSample } from '../word-list.ts';

const NAMES: Record<string, string> = {
  '\t': 'tab',
  ',': 'comma',
  ';': 'semicolon',
  ':': 'colon',
  '-': 'dash',
  '(': 'bracket',
};

/** Symbols that phrases do not use, and other marks, which they sometimes do: `dog_kutya`, but `AC/DC`. */
const SYMBOL = / ?(?:<?=+>?|\|+|~+|\/{2,}|:{2,}|<?-+>|→|↔) ?/g;
const OTHER_MARK = /(?<=[\p{L}.)]) ?(?:[/*_\\^@+#•·]+|--+|\.{3,}|(?<= )>+) ?(?=[\p{L}(])/gu;
/** A dash that was typed in haste. In a list whose lines are divided at a dash, it divides its line too. */
const HASTY_DASH = /(?<=[^\s,])(?:[-–—]\s(?!and |or )|\s[-–—](?=\S{4})|[–—])/;
const COLON = /:(?:\s|$)(?![^(]{0,200}\))/;

/** The marks that people type between a puzzle and its hint, by the value of --delimiter that asks for each. */
const TYPED: Record<string, RegExp> = {
  ' - ': SPACED_DASH,
  ': ': COLON,
  '(': /\s[([](?=\D[^()[\]]*[)\]]\s*$)/,
  ', ': /,\s(?![^(]{0,200}\))/,
  '; ': /;\s(?![^(]{0,200}\))/,
  '  ': /(?<=\S) {2,}(?=\S)/,
  space: /(?<=\S)\.?\s+(?=\S)/,
};

/** Matches these marks with no space after them, but not inside a number such as 1,000. */
function tight(marks: string): RegExp {
  return new RegExp(`[${marks}](?![\\s\\d])|(?<!(?:^|\\W)\\d{1,9})[${marks}]\\d|(?<=")[${marks}]`);
}

const ANY_TIGHT = tight(',;:');

type Halves = [word: string, hint: string];

/** "always" is for a mark that phrases do not have. A title or a saying may have the others. */
type Divides = 'always' | 'if-hinted' | 'perhaps';

type Mark = [divides: Divides, delimiter: string, pattern?: RegExp];

function listMarks({ lines, isCsv }: TextSample): Mark[] {
  // Of two marks, the one with spaces round it comes first: `an|rufen ~ phone`.
  const used = (pattern: RegExp): string[] =>
    [...new Set(lines.slice(0, 20).flatMap((line) => line.match(pattern)?.slice(0, 3) ?? []))].sort(
      (one, other) => other.length - one.length,
    );
  const each = (divides: Divides, delimiters: string[]): Mark[] => delimiters.map((one) => [divides, one]);
  const symbols = used(SYMBOL).map((symbol) => symbol.trim());
  const others = used(OTHER_MARK).filter((other) => lines.length > 1 || other.length > 1);
  return [
    ...each('always', ['\t', ...symbols]),
    ['always', ',', tight(',')],
    ['always', ';', tight(';')],
    ...each('always', isCsv ? [';', ','] : []),
    ['always', ':', tight(':')],
    ...each('if-hinted', [' - ', ': ', '(']),
    ...each('perhaps', [', ', '; ', '  ']),
    ['perhaps', ' - ', HASTY_DASH],
    // `owl 5120` in a list of frequencies, and `owl The owl hoots.`
    ['perhaps', 'space', /(?<=^[^\sA-Z\d]{1,60}|^\S{3,60}\.) (?=\d[\d.]*$|[A-Z].* .*\.$)/],
    // `Hund-dog`, but not `x-ray`.
    ...(lines.length > 2 ? [['perhaps', '-', /(?<=^[^-]{3,60})\b-\b(?=[^-]{3,60}$)/] as Mark] : []),
    ...each('perhaps', others),
  ];
}

export function* findMarks(sample: TextSample): Generator<Finding> {
  const { lines } = sample;
  const hints: Finding[] = [];
  for (const [divides, delimiter, own = TYPED[delimiter]] of listMarks(sample)) {
    const pattern = own ?? new RegExp(delimiter.replace(/[^\w\s]/g, '\\$&'));
    const divided = lines.map((line) => splitAt(line, pattern)).filter((both): both is Halves => both.length > 1);
    // In `owl,http://example.com` and `owl,a;b`, the mark is inside a cell.
    if (divided.length === 0 || (delimiter !== '\t' && mostly(divided, ([word]) => ANY_TIGHT.test(word)))) continue;
    // Of two lines, the first may be a title.
    const isOnMost =
      divided.length * 2 > lines.length || (divides === 'always' && lines.length === 2 && pattern.test(lines[1] ?? ''));
    if (isOnMost) yield { ...divisionAt(delimiter, sample), isSure: isSure(delimiter, divides, divided, lines.length) };
    else if (mayBeOptional(delimiter, divides, divided, lines.length))
      hints.push({ ...divisionAt(delimiter, sample), isSure: false });
  }
  yield* hints.slice(0, 1);
}

function isSure(delimiter: string, divides: Divides, divided: Halves[], lines: number): boolean {
  // In `owl - big,brown bird` and `owl: a bird - mostly`, the mark may as well be inside the hint.
  const holdsHint = (word: string): boolean =>
    [SPACED_DASH, COLON].some((pattern) => readsAsHinted(splitAt(word, pattern)));
  if (divides === 'perhaps' || (/^[,;:]$|-/.test(delimiter) && mostly(divided, ([word]) => holdsHint(word))))
    return false;
  if (divides === 'always' || (delimiter === ' - ' && divided.length >= 5)) return true;
  // "Remember: less is more" and "Georgia (country)" read like hints, so one such line, or two among others, prove nothing.
  const mayBeWhole = ([word, hint]: Halves): boolean =>
    !startsInLowerCase(word) && !startsLikeHint(hint) && (startsInLowerCase(hint) || delimiter === '(');
  return mostly(divided, readsAsHinted) && (divided.length > 2 || lines === 2 || !divided.every(mayBeWhole));
}

/** `because⏎friend⏎island: land in water`. Hints are optional, so a quarter of the lines are enough for a question. */
function mayBeOptional(delimiter: string, divides: Divides, divided: Halves[], lines: number): boolean {
  const hinted = divided.filter(
    ([word, hint]) =>
      countWords(word) <= 3 && (divides === 'always' ? !/^[,;] /.test(delimiter + hint) : readsAsHinted([word, hint])),
  );
  // A bracket on a few lines is a note, and a dash after a word in lower case needs no question.
  if (divides === 'perhaps' || delimiter === '(') return false;
  if (delimiter === ' - ' && hinted.every(([word]) => startsInLowerCase(word))) return false;
  return hinted.length * 4 >= lines;
}

/** Whether two halves of a line are a word and its hint, and not one title such as "Alien - Covenant". */
function readsAsHinted([word, hint]: [string, string?]): boolean {
  if (hint === undefined || /^\s*(and|but|or|so) /.test(hint)) return false;
  const [clause = ''] = hint.split(/:\s|\s[-–—(]/);
  return clause.trim() === '' || !hasTitleCapitals(word) || !hasTitleCapitals(clause) || hasFullStop(clause);
}

/** The division that a value of --delimiter asks for. */
export function divisionAt(typed: string, { lines }: TextSample): Answer<Division> {
  const delimiter = /^ [-–—]{1,2} $/.test(typed) ? ' - ' : typed;
  const name = NAMES[delimiter.trim() || delimiter] ?? (/^( +|space)$/.test(delimiter) ? 'space' : undefined);
  const mark = TYPED[delimiter];
  const value: Division = {
    name: `a table with ${name ? `${name.replace(/sh$/, 'she')}s` : quote(delimiter)}`,
    hinted: delimiter === ' - ' || delimiter === '(',
    ...(mark ? divideAtTypedMark(delimiter, mark, lines) : { by: 'separator', separator: delimiter }),
  };
  const meaning =
    delimiter === '('
      ? 'the part in brackets is the clue'
      : `${name ? `a ${name}` : quote(delimiter)} divides each line`;
  return { value, options: { delimiter }, meaning };
}

/** A hint may hold the mark again, so a line is divided only once, unless the lines agree on more columns. */
function divideAtTypedMark(delimiter: string, mark: RegExp, lines: string[]): Pick<Division, 'by' | 'pattern'> {
  if (delimiter === '(') return { by: 'groups', pattern: /^\[?(.*?)\]?\s[([](\D[^()[\]]*)[)\]]$/ };
  const [width = 0, otherWidth] = new Set(lines.map((line) => line.split(mark).length));
  if ((lines.length > 2 || delimiter === '; ') && width > 2 && !otherWidth && delimiter !== 'space')
    return { by: 'split', pattern: mark };
  const halves = (delimiter === ' - ' ? [mark, HASTY_DASH] : [mark]).map(({ source }) => `(.*?)${source}(.*)`);
  return { by: 'groups', pattern: new RegExp(`^(?:${halves.join('|')})$`) };
}
