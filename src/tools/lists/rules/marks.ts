// The marks that can divide a line, in the order of the manual's conventions. The first that most lines have is taken.
import { quote } from '../../../core/text/wording.ts';
import { SPACED_DASH, splitAt, unquote } from '../divide.ts';
import {
  countWords,
  hasFullStop,
  hasTitleCapitals,
  isFilled,
  mostly,
  nearlyAll,
  startsInLowerCase,
} from '../measures.ts';
import type { Answer, Division } from '../word-list.ts';
import type { DivisionRule, Finding, TextSample } from './text-sample.ts';

const NAMES: Record<string, string> = { '\t': 'tab', ',': 'comma', ';': 'semicolon', ':': 'colon' };

/** Symbols that phrases do not use. */
const SYMBOL = /(?<![=|~/:-])(?:=+>?|\|+|~+|\/{2,}|:{2,}|-+>|→)/g;
/** A comma, semicolon or colon with no space after it, unless it is inside a number such as 1,000. */
const TIGHT = /[,;:](?![\s\d])|(?<!(?:^|\W)\d{1,9})[,;:]\d|"[,;:]/;
const COLON = /:(?:\s|$)(?![^(]{0,200}\))/;
const LAST_BRACKETS = /^\[?([^([]*[^([\]\s])\]?\s+[([](?!\d)(.*)[)\]]\s*$/;
/** A dash that was typed in haste. It divides a line only where the other lines have a spaced one. */
const HASTY_DASH = /(?<=[^\s,])(?:[-–—]\s(?!and |or )|\s[-–—](?=\S{4})|[–—])/;

/** The marks that people type between a puzzle and its hint, by the value of --delimiter that asks for each. */
const TYPED: Record<string, { name: string; mark: RegExp }> = {
  ' - ': { name: 'dash', mark: SPACED_DASH },
  ': ': { name: 'colon', mark: COLON },
  ', ': { name: 'comma', mark: /,\s(?![^(]{0,200}\))/ },
  '; ': { name: 'semicolon', mark: /;\s(?![^(]{0,200}\))/ },
  '  ': { name: 'gap', mark: /(?<=\S) {2,}(?=\S)/ },
  space: { name: 'space', mark: /(?<=\S)\s+(?=\S)/ },
};

export const MARKS: DivisionRule[] = [
  tab,
  symbol,
  tightMark,
  (sample) => titleMark(sample, ' - '),
  (sample) => titleMark(sample, ': '),
  brackets,
  (sample) => doubtfulMark(sample, ', '),
  (sample) => doubtfulMark(sample, '; '),
  (sample) => doubtfulMark(sample, '  '),
  numberAfterWord,
  otherMark,
  markOnSomeLines,
];

/** The division that a value of --delimiter asks for. */
export function divisionAt(typed: string, { body }: TextSample): Answer<Division> {
  const delimiter = /^ [-–—]{1,2} $/.test(typed) ? ' - ' : typed;
  const { name = NAMES[delimiter], mark } = TYPED[delimiter] ?? {};
  const answer = (value: Division, meaning: string): Answer<Division> => ({ value, options: { delimiter }, meaning });
  if (delimiter === '(') {
    const value: Division = {
      by: 'groups',
      pattern: LAST_BRACKETS,
      name: 'a list with hints in brackets',
      hinted: true,
    };
    return answer(value, 'the part in brackets is the clue');
  }
  const table = { name: `a table with ${name ? `${name}s` : quote(delimiter)}`, hinted: delimiter === ' - ' };
  const meaning = `${name ? `a ${name}` : quote(delimiter)} divides each line`;
  const lastColon = delimiter.startsWith(':') ? 'dropped' : undefined;
  if (!mark) return answer({ ...table, by: 'separator', separator: delimiter, lastColon }, meaning);
  // A hint may hold the mark again, so a line is divided only once, unless the lines agree on more columns.
  const widths = new Set(body.map((line) => line.split(mark).length));
  if (body.length > 2 && widths.size === 1 && Math.min(...widths) > 2 && delimiter !== 'space')
    return answer({ ...table, by: 'split', pattern: mark, lastColon }, meaning);
  const halves = (delimiter === ' - ' ? [mark, HASTY_DASH] : [mark]).map(({ source }) => `(.*?)${source}(.*)`);
  return answer({ ...table, by: 'groups', pattern: new RegExp(`^(?:${halves.join('|')})$`, 's'), lastColon }, meaning);
}

function found(sample: TextSample, delimiters: string[], isSure: boolean): Finding | false {
  return delimiters.length > 0 && { answers: delimiters.map((one) => divisionAt(one, sample)), isSure };
}

/** For a mark that phrases do not have, one line without it at the top is no evidence against it. */
function mostHave({ body }: TextSample, test: (line: string) => unknown): boolean {
  return mostly(body, test) || (body.length === 2 && Boolean(test(body[1] as string)));
}

/** `owl⇥night bird`. Tabs that only indent the lines do not count. */
function tab(sample: TextSample): Finding | false {
  return mostHave(sample, (line) => line.trimStart().includes('\t')) && found(sample, ['\t'], true);
}

/** `owl = night bird`. Of two symbols, the one with spaces round it divides: `an|rufen ~ phone`. */
function symbol(sample: TextSample): Finding | false {
  const before = (line: string, mark: string): string | undefined =>
    line.includes(mark) ? line.slice(0, line.indexOf(mark)) : undefined;
  // In `owl,http://example.com` the symbol is inside a cell.
  const divides = (mark: string): boolean => mostHave(sample, (line) => !TIGHT.test(before(line, mark) ?? 'a,b'));
  const common = [...new Set(sample.body.slice(0, 20).flatMap((line) => line.match(SYMBOL)?.slice(0, 3) ?? []))]
    .filter(divides)
    .filter((mark, _, all) => !all.some((other) => other !== mark && other.includes(mark)));
  const spaced = common.filter((mark) => mostHave(sample, (line) => line.includes(` ${mark} `)));
  return found(sample, (spaced.length > 0 ? spaced : common).slice(0, 1), true);
}

/** `owl,night bird`. In a .csv file, a comma or semicolon divides even with a space after it. */
function tightMark(sample: TextSample): Finding | false {
  const { path, body, rows } = sample;
  const isTight = (line: string, mark: string): boolean =>
    TIGHT.test(line.replace(/[,;:]/g, (one) => (one === mark ? one : ' ')));
  const tight = [...',;:'].filter((mark) => mostHave(sample, (line) => isTight(line, mark)));
  const inCsv = /\.csv$/i.test(path) ? [...',;'].filter((mark) => mostHave(sample, (line) => line.includes(mark))) : [];
  const preferred =
    [inCsv.filter((mark) => tight.includes(mark)), inCsv, tight].find((marks) => marks.length > 0) ?? [];
  const position = (mark: string): number => body.filter((line) => line.match(/[,;:](?!\s)/)?.[0] === mark).length;
  const [mark] = preferred.sort((one, other) => position(other) - position(one));
  if (mark) {
    // In `owl - big,brown bird`, the comma may as well be a slip in the hint.
    const followsDash = mostly(body, (line) => readsAsHinted(splitAt(line.split(mark)[0] ?? '', SPACED_DASH)));
    return found(sample, [mark], !followsDash);
  }
  // A CSV file that a spreadsheet opened as one column, and saved again, has each whole row in quotes.
  const inner = rows.map(({ line = '' }) => (unquote(line) === line.trim() ? '' : unquote(line)));
  const hidden = [...',;\t'].find(
    (one) => inner.length > 1 && nearlyAll(inner, (line) => line.split(one).length > 1 && !line.includes(`${one} `)),
  );
  const answer = hidden && divisionAt(hidden, sample);
  return (
    Boolean(answer) && {
      answers: answer ? [{ ...answer, value: { ...answer.value, isQuoted: true } }] : [],
      isSure: true,
    }
  );
}

/** Whether two halves of a line are a word and its hint, and not one title such as "Alien - Covenant". */
function readsAsHinted([word, hint]: (string | undefined)[]): boolean {
  if (word === undefined || hint === undefined) return false;
  if (/^\s*(and|but|or|so) /.test(hint)) return false;
  const [clause = ''] = hint.split(/:\s|\s[-–—(]/);
  return !isFilled(hint) || !hasTitleCapitals(word) || !hasTitleCapitals(clause) || hasFullStop(clause);
}

/** A saying such as "Remember: less is more" reads like a word and its hint, so one such line, or two among others, prove nothing. */
function areHinted(halves: (string | undefined)[][]): boolean {
  const divided = halves.filter(([, hint]) => hint !== undefined);
  const mayBeSaying = ([word = '', hint = '']: (string | undefined)[]): boolean =>
    !startsInLowerCase(word) && startsInLowerCase(hint) && countWords(hint) > 1 && !/^\s*(an?|the|to) /.test(hint);
  return mostly(divided, readsAsHinted) && (divided.length > 2 || halves.length === 2 || !divided.every(mayBeSaying));
}

/** `owl - night bird` and `owl: night bird`. Titles have both marks, but five titles in a row do not have a dash. */
function titleMark(sample: TextSample, delimiter: ' - ' | ': '): Finding | false {
  const halves = sample.body.map((line) => splitAt(line.trim(), (TYPED[delimiter] as { mark: RegExp }).mark));
  const divided = halves.filter(([, hint]) => hint !== undefined);
  if (divided.length * 2 <= halves.length) return false;
  // In `owl: a bird - mostly`, the dash may be inside the hint.
  const followsColon = mostly(divided, ([word]) => readsAsHinted(splitAt(word, COLON)));
  return found(
    sample,
    [delimiter],
    !followsColon && (areHinted(halves) || (delimiter === ' - ' && divided.length >= 5)),
  );
}

/** `owl (night bird)`. */
function brackets(sample: TextSample): Finding | false {
  const halves = sample.body.map((line) => LAST_BRACKETS.exec(line.trim())?.slice(1) ?? [line]);
  const mayBeName =
    halves.length === 1 && halves.every(([word = '', hint = '']) => !startsInLowerCase(word) && countWords(hint) === 1);
  return mostly(halves, (both) => both.length > 1) && found(sample, ['('], areHinted(halves) && !mayBeName);
}

/** `Paris, Texas` and `Hund, dog` look the same. */
function doubtfulMark(sample: TextSample, delimiter: string): Finding | false {
  return mostly(sample.body, (line) => TYPED[delimiter]?.mark.test(line)) && found(sample, [delimiter], false);
}

/** `owl 5120`, as in a list of frequencies. */
function numberAfterWord(sample: TextSample): Finding | false {
  return mostly(sample.body, (line) => /^[^\sA-Z\d]+ \d[\d.]*$/.test(line)) && found(sample, ['space'], false);
}

/** `dog_kutya` may be two cells, and `AC/DC` is one. */
function otherMark(sample: TextSample): Finding | false {
  const { body } = sample;
  const marks = /(?<=[^\s/*>_\\^@+#•–—-]) ?(?:[/*>_\\^@+#•–—]+|--+|-(?= ))(?= ?[^\s/*>_\\^@+#•–—-])/;
  const candidates = new Set(body.slice(0, 10).flatMap((line) => marks.exec(line)?.[0].trim() ?? []));
  const isDash = mostly(body, (line) => SPACED_DASH.test(line));
  const common = [...candidates].filter(
    (mark) =>
      !isDash && (body.length > 1 || body[0]?.includes(` ${mark} `)) && mostly(body, (line) => line.includes(mark)),
  );
  return found(
    sample,
    common
      .map((mark) =>
        /^[-–—]$/.test(mark) ? ' - ' : mostly(body, (line) => line.includes(` ${mark} `)) ? ` ${mark} ` : mark,
      )
      .slice(0, 1),
    false,
  );
}

/** `because⏎friend⏎island: land in water`. Hints are optional, so a quarter of the lines are enough for a question. */
function markOnSomeLines(sample: TextSample): Finding | false {
  const { body } = sample;
  const marks: [string, RegExp][] = [
    ['\t', /\S\t+(?=\S)/],
    ['=', / = /],
    ['|', / \| /],
    [',', /(?<=\D),(?=\S)/],
    [';', /;(?=\S)/],
    [' - ', SPACED_DASH],
    [': ', COLON],
  ];
  const hinted = marks.filter(([delimiter, mark]) => {
    const halves = body.map((line) => splitAt(line.trim(), mark));
    const divided = halves.filter(
      ([word, hint]) => hint && countWords(word) <= 3 && (delimiter.length === 1 || readsAsHinted([word, hint])),
    );
    // A dash after a word in lower case needs no question.
    const isOpen = delimiter !== ' - ' || divided.some(([word]) => !startsInLowerCase(word));
    return (
      isOpen &&
      divided.length > 0 &&
      divided.length * 4 >= body.length &&
      !mostly(halves, ([, hint]) => hint !== undefined)
    );
  });
  return found(
    sample,
    hinted.slice(0, 1).map(([delimiter]) => delimiter),
    false,
  );
}
