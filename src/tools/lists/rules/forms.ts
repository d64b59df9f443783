// The forms that the manual names. They come before the marks that divide a line.
import { LONGEST_PHRASE, parseWholeNumber } from '../../../core/rules.ts';
import { scriptOf } from '../../../core/text/languages.ts';
import { declaredSeparator } from '../../csv/dialect.ts';
import { keyOf, SPACED_DASH, unquote } from '../divide.ts';
import { areSynonyms, hasTitleWords, namesTwoColumns, roleOf } from '../headings.ts';
import {
  countWords,
  hasFullStop,
  hasLetter,
  hasTitleCapitals,
  isDefinition,
  isFilled,
  mostly,
  nearlyAll,
  readsLikeHint,
  standsApart,
  startsInLowerCase,
  startsLikeHint,
  variety,
} from '../measures.ts';
import type { Answer, Division, Row } from '../word-list.ts';
import { divisionAt } from './marks.ts';
import type { DivisionRule, Finding, TextSample } from './text-sample.ts';

export const FORMS: DivisionRule[] = [sepLine, heading, keys, partsOfSpeech, runsAfterColons, runs, pairs];

/** A line that has one of these is divided already, so it is not the first line of a pair or a run of words. */
const DIVIDED = /\t|[|=~]|[,;:][^\s\d]/;

function only(answer: Answer<Division>, isSure: boolean): Finding {
  return { answers: [answer], isSure };
}

/** A form that no option names. It is found again whenever the file is read. */
function certain(value: Division): Finding {
  return only({ value, options: {}, meaning: `it is ${value.name}` }, true);
}

/** `sep=~`, as Excel understands it. */
function sepLine(sample: TextSample): Finding | undefined {
  const separator = declaredSeparator(sample.firstLine);
  return separator ? only(divisionAt(separator, sample), true) : undefined;
}

/** `Word, Hint` settles what a comma and a space cannot. */
function heading(sample: TextSample): Finding | undefined {
  const isHeading = (cells: string[]): boolean =>
    cells.length > 1 &&
    cells.every(roleOf) &&
    !(cells.length === 2 && areSynonyms(cells[0] as string, cells[1] as string)) &&
    (namesTwoColumns(cells) || !cells.some(startsInLowerCase));
  const [first = '', ...rest] = sample.body;
  const separator = [...'\t;,|'].find((mark) => isHeading(first.split(mark).map(unquote).filter(isFilled)));
  return separator && rest.length > 0 ? only(divisionAt(separator, sample), true) : undefined;
}

/** `term: owl` above `def: Night bird`. Keys such as Bird and Fish could also be categories that come by turns. */
function keys({ body }: TextSample): Finding | false {
  const found = body.map(keyOf);
  const columnNames = [...new Set(found)].filter(Boolean);
  const puzzleKey = columnNames.find((key) => roleOf(key) === 'puzzle');
  const areInitials = columnNames.every((key) => /^([a-z]{1,2}|question|answer)$/.test(key));
  // Beside other letters, Q and A would be an index: `a: ant`, `b: bee`.
  const areHeadings =
    Boolean(puzzleKey) && columnNames.filter(roleOf).length > 1 && !found.some((key) => key.length === 1);
  const areRepeated = columnNames.length * 2 <= found.length + 1;
  const comeByTurns = found.every((key, index) => key === columnNames[index % columnNames.length]);
  const areKeys = areRepeated
    ? comeByTurns || (areHeadings && nearlyAll(found, Boolean))
    : comeByTurns && found.length === 2 && (areHeadings || areInitials);
  if (columnNames.length < 2 || !areKeys) return false;
  const hasHints = body.every(
    (line, index) => readsLikeHint(line.slice(line.search(/[:=]/) + 1)) === (index % 2 === 1),
  );
  const isSure = areRepeated
    ? areHeadings || areInitials || hasHints
    : areHeadings && (hasHints || /^q\b/i.test(body[0] ?? ''));
  const value: Division = { by: 'keys', name: 'lines of keys and values', labelled: true, keyed: true, columnNames };
  const meaning = 'the word before each colon only says what its line holds';
  return only({ value, options: { puzzleColumn: puzzleKey ?? columnNames[0] }, meaning }, isSure);
}

/** `abate (v.) to lessen`. */
function partsOfSpeech({ body }: TextSample): Finding | false {
  const word = '[^\\s(,;:|=~–—-][^\\s(,;:|=~]*';
  const part = '\\((?:n|v|a|adj|adv|prep|noun|verb|adjective|adverb)\\b[^)]{0,20}\\)|(?:n|v|vt|vi|adj|adv|prep)\\.';
  const pattern = new RegExp(`^(${word}(?: ${word})?) +((?:${part}):? +[^\\s–—=|~-].*)$`);
  const name = 'a list with parts of speech';
  return mostly(body, (line) => pattern.test(line.trim())) && certain({ by: 'groups', pattern, name, hinted: true });
}

function isRun(cells: string[], fewest: number): boolean {
  const filled = cells.filter(isFilled);
  const isItem = (cell: string): boolean => hasLetter(cell) && countWords(cell) <= 2;
  return filled.length >= fewest && mostly(filled, isItem) && !/:\s|\s[-–—=(]/.test(filled[0] ?? '');
}

/** `Week 5 words: because, said`. But `big: large, huge, vast` may as well be a word and its hint. */
function runsAfterColons({ lines }: TextSample): Finding | false {
  const named = lines.map((line) => /^([^:,]+): (.+)$/.exec(line)?.slice(1) ?? ['', '']);
  const areTitled = nearlyAll(
    named,
    ([name = '', run = '']) => hasTitleWords(name) && isRun(run.split(','), 1) && !startsLikeHint(run),
  );
  const areNamed = mostly(named, ([, run = '']) => isRun(run.split(','), 3));
  const value: Division = { by: 'split', pattern: /[:,]/, name: 'lists after colons', arrangement: 'by-row' };
  const meaning = 'each line is a category and its puzzles';
  return (areTitled || areNamed) && only({ value, options: { byRow: true }, meaning }, areTitled);
}

/** The division in which every word between the separators is a puzzle. */
export function everyCell(separator: string, { body, areItems }: TextSample): Answer<Division> {
  const numbers = /[\s,;]{1,40}\d{1,3}[.)]\s{1,9}(?=\D)/;
  const escaped = separator.replace(/[^\w\s]/g, '\\$&');
  // A separator inside quotes is text, and so is followed by its closing quote.
  const between =
    separator === 'space'
      ? /[,;]?\s+/
      : new RegExp(`${escaped}(?![^"]{0,200}[^\\s"${escaped}]" *(?:$|${escaped}))|${escaped}(?= *")`);
  const pattern = areItems && mostly(body, (line) => numbers.test(line)) ? numbers : between;
  const value: Division = { by: 'split', pattern, name: 'words across the page', arrangement: 'every-cell' };
  return { value, options: { everyCell: true }, meaning: 'each word or cell is a puzzle' };
}

/** `owl, yak, emu`. A title such as "Run, Lola, Run" has a capital, and is short. */
function runs(sample: TextSample): Finding | false {
  const { body, areItems } = sample;
  const numbered = body.map((line) => line.split(/[\s,;]{1,40}\d{1,3}[.)]\s/));
  if (areItems && mostly(numbered, (items) => isRun(items, 2))) return only(everyCell(',', sample), true);

  // Names may stand above the runs, and the last line may be the short end of one.
  const across = body.filter(
    (line, index) => /[,;\t|]/.test(line) || (index > 0 && index === body.length - 1) || body.length === 1,
  );
  const [first = ''] = across;
  const [separator = ','] = [...',;\t|'].sort((one, other) => first.split(other).length - first.split(one).length);
  const rows = across.map((line) => line.split(separator).filter(isFilled).map(unquote));
  const cells = rows.flat();
  const answer = everyCell(separator, sample);
  const isSpaced =
    separator !== '|' && first.split(`${separator} `).length >= first.replace(/,\s*$/, '').split(separator).length;
  if (body.length === 1 && cells.length === 1)
    return first.length > LONGEST_PHRASE && !/[^\p{L}\s'-]/u.test(first) && only(everyCell('space', sample), true);
  if (body.length === 1 && cells.length === 2)
    return isSpaced && isRun(cells, 2) && !DIVIDED.test(first) && only(answer, false);
  const full = rows.length > 1 ? rows.slice(0, -1) : rows;
  if (!nearlyAll(full, (row) => isRun(row, 3)) || (body.length > 1 && !isSpaced)) return false;
  // A tab or a symbol comes before a comma.
  const isDivided = (line: string): boolean =>
    (isSpaced ? DIVIDED : /[\t=~|]/).test(line.replaceAll(separator, ' ')) || / \/+ /.test(line);
  if (across.filter(isDivided).length * 2 >= across.length) return false;
  // One short row with a heading or a number in it is a table.
  if (
    cells.length < 5 &&
    !isSpaced &&
    (namesTwoColumns(cells) || cells.some((cell) => parseWholeNumber(cell) !== undefined))
  )
    return false;

  const isLong = full.every((row) => row.length > 4) && variety(cells) > 0.8;
  const arePlain =
    cells.every((cell) => countWords(cell) === 1) &&
    variety(cells) === 1 &&
    !areItems &&
    (!isSpaced || mostly(rows, ([cell = '']) => startsInLowerCase(cell)));
  const names = body.filter((line) => !across.includes(line));
  if (names.length < 2) return (names[0] ?? body[0]) === body[0] && only(answer, isLong || arePlain);
  const areNames =
    names.length === across.length &&
    !names.some(startsInLowerCase) &&
    rows.every(([cell = '']) => startsInLowerCase(cell));
  return areNames
    ? certain({ ...answer.value, hasGroupNames: true })
    : names.length <= across.length && only(answer, false);
}

/** The division in which each puzzle has its hint on the line below. */
export function byPairs({ rows }: TextSample): Answer<Division> {
  const hints = findSentencesBelowTerms(rows);
  const hasSentences = hints.length > 1 && !(isDefinition(rows[0]?.line) && !isDefinition(rows.at(-1)?.line));
  const value: Division = {
    by: 'pairs',
    name: 'pairs of lines',
    hinted: true,
    lastColon: 'dropped',
    hasSentences,
    linesAbove: hasSentences
      ? 0
      : Number(rows.length % 2 === 1 && (hasTitleWords(rows[0]?.text ?? '') || standsApart(rows))),
  };
  return { value, options: { pairs: true }, meaning: 'each puzzle has its clue on the line below' };
}

/** The sentences that stand below a line that could be their term, if nearly all the lines are such pairs. */
function findSentencesBelowTerms(rows: Row[]): Row[] {
  const isTerm = (row?: Row): boolean =>
    row !== undefined && !hasFullStop(row.text) && !DIVIDED.test(row.line ?? '') && !isDefinition(row.line);
  const hints = rows.filter((row, index) => isHintLine(row.line) && isTerm(rows[index - 1]));
  return hints.length * 2 >= (rows.length - 1) * 0.85 ? hints : [];
}

/** Ways in which every second line can differ from the line above it. On two pairs or more, each is a reason to ask. */
const CONTRASTS: ((term: Row, hint: Row, next?: Row) => boolean)[] = [
  isDefinedBy,
  (term, hint) => (term.line === term.text) !== (hint.line === hint.text),
  (term, hint) => /^\S/.test(term.text) && /^\s/.test(hint.text),
  (term, hint) => hasLetter(term.text) && hasLetter(hint.text) && scriptOf(term.text) !== scriptOf(hint.text),
  (_, hint, next) => !hint.isAfterGap && (!next || Boolean(next.isAfterGap)),
];

/** A sentence, and not a line such as `island - land with water all round it`. */
function isHintLine(line = ''): boolean {
  return isDefinition(line) && !/^\s*\S+(?: \S+)?(?::|\s[-–—=~|])\s/.test(line) && !DIVIDED.test(line);
}

function isDefinedBy({ text }: Row, { line = '' }: Row): boolean {
  const isHint = isHintLine(line) || (startsLikeHint(line) && startsInLowerCase(line));
  return (countWords(text) <= 2 || hasTitleCapitals(text) || line.endsWith('.')) && !hasFullStop(text) && isHint;
}

/** `owl` above `A bird that hoots.` Long sayings can fall between short ones by chance, so only full stops are proof. */
function pairs(sample: TextSample): Finding | false {
  const { rows } = sample;
  const answer = byPairs(sample);
  const sentences = answer.value.hasSentences ? findSentencesBelowTerms(rows) : [];
  if (nearlyAll(sentences, ({ text }) => /\.\s*$/.test(text)))
    return only(
      answer,
      (sentences.length > 2 && rows.filter(({ text }) => hasFullStop(text)).length <= sentences.length * 1.2) ||
        sample.body.every((line) => isDefinition(line) || countWords(line) === 1),
    );

  const paired = inPairs(rows.slice(answer.value.linesAbove));
  const isOnePair = paired.length === 1 && /\.\s*$/.test(rows.at(-1)?.text ?? '');
  const differ = (contrast: (typeof CONTRASTS)[number]): boolean =>
    paired.every(([term, hint], index) => hint && contrast(term, hint, paired[index + 1]?.[0]));
  const areDivided = mostly(rows, ({ line = '' }) => DIVIDED.test(line) || SPACED_DASH.test(line));
  if (
    sentences.length > 7 ||
    (paired.length > 1 ? !areDivided && CONTRASTS.some(differ) : isOnePair && differ(isDefinedBy))
  )
    return only(answer, false);
  const reversed = {
    options: { pairs: true, puzzleColumn: '2' },
    meaning: 'each puzzle has its clue on the line above',
  };
  return (
    paired.length > 1 && differ((hint, term) => isDefinedBy(term, hint)) && only({ ...answer, ...reversed }, false)
  );
}

function inPairs(rows: Row[]): [Row, Row | undefined][] {
  return rows.flatMap((row, index) => (index % 2 === 0 ? [[row, rows[index + 1]] as [Row, Row | undefined]] : []));
}
