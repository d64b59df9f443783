// The forms that the manual names. They come before the marks that divide a line.
import { LONGEST_PHRASE } from '../../../core/rules.ts';
import { scriptOf } from '../../../core/text/languages.ts';
import { keyOf, SPACED_DASH, unquote } from '../divide.ts';
import { areHeadings, hasTitleWords, roleOf } from '../headings.ts';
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
  startsInLowerCase,
  startsLikeHint,
  variety,
} from '../measures.ts';
import type { Answer, Division, Row } from '../word-list.ts';
import { divisionAt } from './marks.ts';
import type { Finding, TextSample } from './text-sample.ts';

type Form = (sample: TextSample) => Finding | false;

export const FORMS: Form[] = [
  heading,
  keys,
  partsOfSpeech,
  numberedRuns,
  runsAfterColons,
  runsBelowNames,
  runs,
  runAtOtherMark,
  pairs,
];

/** A line that has one of these is divided already, so it is neither half of a pair nor a run of words. */
const DIVIDED = /[\t|=~]|[,;:][^\s\d]| \/+ /;

const EVERY_WORD = { name: 'words across the page', arrangement: 'every-cell' } as const;

/** A form that no option names. It is found again whenever the file is read. */
function certain(value: Division): Finding {
  return { value, options: {}, meaning: `it is ${value.name}`, isSure: true };
}

/** `Word, Hint` settles what a comma and a space cannot. */
function heading(sample: TextSample): Finding | false {
  const [first = '', second] = sample.lines;
  const isHeading = (cells: string[]): boolean => areHeadings(cells) && cells.every(roleOf);
  const separator = [...'\t;,|'].find((mark) => isHeading(first.split(mark).map(unquote).filter(isFilled)));
  return separator !== undefined && second !== undefined && { ...divisionAt(separator, sample), isSure: true };
}

/** `term: owl` above `def: Night bird`. Keys such as Bird and Fish could also be categories that come by turns. */
function keys({ lines }: TextSample): Finding | false {
  const found = lines.map(keyOf);
  const columnNames = [...new Set(found)].filter(Boolean);
  const puzzleKey = columnNames.find((key) => roleOf(key) === 'puzzle');
  const areInitials = columnNames.every((key) => /^([a-z]{1,2}|question|answer)$/.test(key));
  // Beside other letters, Q and A would be an index: `a: ant`, `b: bee`.
  const areKnown =
    Boolean(puzzleKey) && columnNames.filter(roleOf).length > 1 && !found.some((key) => key.length === 1);
  const comeByTurns = found.every((key, index) => key === columnNames[index % columnNames.length]);
  const isOneRecord = found.length === 2 && comeByTurns && (areKnown || areInitials);
  const areRepeated =
    columnNames.length * 2 <= found.length + 1 && (comeByTurns || (areKnown && nearlyAll(found, Boolean)));
  if (columnNames.length < 2 || !(isOneRecord || areRepeated)) return false;
  const hasHints = lines.every((line, index) => readsLikeHint(line.replace(/^.*?[:=]/, '')) === (index % 2 === 1));
  return {
    value: { by: 'keys', name: 'lines of keys and values', labelled: true, keyed: true, columnNames },
    options: { puzzleColumn: puzzleKey ?? columnNames[0] },
    meaning: 'the word before each colon only says what its line holds',
    isSure: isOneRecord ? areKnown && (hasHints || areInitials) : areKnown || areInitials || hasHints,
  };
}

/** `abate (v.) to lessen`. */
function partsOfSpeech({ lines }: TextSample): Finding | false {
  const word = '[^\\s(,;:|=~–—-][^\\s(,;:|=~]*';
  const part = '\\((?:n|v|a|adj|adv|prep|noun|verb|adjective|adverb)\\b[^)]{0,20}\\)|(?:n|v|vt|vi|adj|adv|prep)\\.';
  const pattern = new RegExp(`^(${word}(?: ${word})?) +((?:${part}):? +[^\\s=|~].*)$`);
  const name = 'a list with parts of speech';
  return mostly(lines, (line) => pattern.test(line)) && certain({ by: 'groups', pattern, name, hinted: true });
}

/** Whether the text is at least so many short items. */
function isRun(text: string, fewest: number, separator: string | RegExp = ','): boolean {
  const items = text.split(separator).filter(isFilled);
  const isDivided = DIVIDED.test(text) || /:\s|\s[-–—(]/.test(items[0] ?? '');
  return items.length >= fewest && !isDivided && mostly(items, (item) => hasLetter(item) && countWords(item) <= 2);
}

/** `1. owl   2. yak`. */
function numberedRuns({ lines, areItems }: TextSample): Finding | false {
  const pattern = /[\s,;]{1,40}\d{1,3}[.)]\s{1,9}(?=\D)/;
  const areRuns = areItems && mostly(lines, (line) => isRun(line.replaceAll('\t', ' '), 2, pattern));
  return areRuns && certain({ ...EVERY_WORD, by: 'split', pattern });
}

/** `Week 5 words: because, said`. But `big: large, huge, vast` may as well be a word and its hint. */
function runsAfterColons({ rows }: TextSample): Finding | false {
  const named = rows.map(({ line = '' }) => /^([^:,]+): (.+)$/.exec(line)?.slice(1) ?? ['', '']);
  const isSure = nearlyAll(
    named,
    ([name = '', run = '']) => hasTitleWords(name) && isRun(run, 1) && !startsLikeHint(run),
  );
  if (!isSure && !mostly(named, ([, run = '']) => isRun(run, 3))) return false;
  const value: Division = { by: 'split', pattern: /[:,]/, name: 'lists after colons', arrangement: 'by-row' };
  return { value, options: { byRow: true }, meaning: 'each line is a category and its puzzles', isSure };
}

/** `Pets` above `cat, dog, rat`, and then another such group. */
function runsBelowNames({ rows }: TextSample): Finding | false {
  const isGroup = ({ text: name }: Row, { text: run }: Row): boolean =>
    /^\s*\p{Lu}[^,]*$/u.test(name) && startsInLowerCase(run) && isRun(run, 3);
  return rows.length > 3 && comeInPairs(rows, isGroup) && certain({ ...everyCell(',').value, hasGroupNames: true });
}

/** The division in which every word between the separators is a puzzle. */
export function everyCell(separator: string): Answer<Division> {
  const value: Division =
    separator === 'space'
      ? { ...EVERY_WORD, by: 'split', pattern: /[,;]?\s+/ }
      : { ...EVERY_WORD, by: 'separator', separator };
  return { value, options: { everyCell: true }, meaning: 'each word or cell is a puzzle' };
}

/** `owl, yak, emu`. A title such as "Run, Lola, Run" has a capital and is short, and the cells of a table repeat. */
function runs({ lines: all, areItems }: TextSample): Finding | false {
  // A name may stand above the runs, and the last line may be the short end of one.
  const lines = all.length > 1 && !all[0]?.includes(',') ? all.slice(1) : all;
  const full = lines.length > 1 ? lines.slice(0, -1) : lines;
  if (!full.every((line) => isRun(line, all.length === 1 ? 2 : 3)) || !isRun(lines.at(-1) ?? '', 1)) return false;
  const words = lines.join(',').split(/,\s*/).filter(isFilled);
  const areLong = full.every((line) => isRun(line, 5)) && variety(words) > 0.8;
  const arePlain =
    !areItems && words.length > 2 && variety(words) === 1 && !words.some((word) => /\s/.test(word.trim()));
  return { ...everyCell(','), isSure: areLong || (arePlain && mostly(lines, startsInLowerCase)) };
}

/** The whole list is one line: `owl; yak; emu`, or words with no punctuation that are too long for one puzzle. */
function runAtOtherMark({ lines: [line = '', another] }: TextSample): Finding | false {
  if (another !== undefined) return false;
  if (line.length > LONGEST_PHRASE && !/[^\p{L} '-]| - /u.test(line)) return { ...everyCell('space'), isSure: true };
  const delimiter = [';', '•', '·', '/'].find((mark) => line.split(`${mark} `).length > 2);
  return !!delimiter && { ...everyCell(delimiter), options: { everyCell: true, delimiter }, isSure: false };
}

/** A sentence, and not a line such as `island - land with water all round it`. */
function isHintLine(line = ''): boolean {
  return isDefinition(line) && !/^\s*\S+(?: \S+)?(?::|\s[-–—])\s/.test(line) && !DIVIDED.test(line);
}

function isShort(text: string): boolean {
  return countWords(text) <= 3 || hasTitleCapitals(text);
}

function endsInStop({ text }: Row): boolean {
  return text.trimEnd().endsWith('.');
}

function isDefinedBy({ text }: Row, { line = '' }: Row): boolean {
  const isTerm = !hasFullStop(text) && !DIVIDED.test(text) && (isShort(text) || line.endsWith('.'));
  return isTerm && (isHintLine(line) || (startsLikeHint(line) && startsInLowerCase(line)));
}

/** The hints that stand below their terms, if there are several and nearly all the lines are such pairs. */
function findDefinitions(rows: Row[]): Row[] {
  const hints = rows.filter((row, index) => index > 0 && isDefinedBy(rows[index - 1] as Row, row));
  const areAboveTerms = isHintLine(rows[0]?.line) && !isHintLine(rows.at(-1)?.line);
  return hints.length > 1 && hints.length * 2 >= (rows.length - 1) * 0.85 && !areAboveTerms ? hints : [];
}

/** The division in which each puzzle has its hint on the line below. */
export function byPairs({ rows, lines }: TextSample): Answer<Division> {
  const hasSentences = findDefinitions(rows).length > 0;
  const hasTitle = !hasSentences && rows.length % 2 === 1 && lines.length < rows.length;
  const value: Division = {
    by: 'pairs',
    name: 'pairs of lines',
    hinted: true,
    lastColon: 'dropped',
    hasSentences,
    hasTitle,
  };
  return { value, options: { pairs: true }, meaning: 'each puzzle has its clue on the line below' };
}

type Contrast = (term: Row, hint: Row) => boolean;

function comeInPairs(rows: Row[], differ: Contrast): boolean {
  return rows.length % 2 === 0 && rows.every((row, index) => index % 2 === 1 || differ(row, rows[index + 1] as Row));
}

/** Ways in which every second line can differ from the line above it. Each is a reason to ask. */
const CONTRASTS: Contrast[] = [
  isDefinedBy,
  (term, hint) => (term.line === term.text) !== (hint.line === hint.text),
  (term, hint) => /^\S/.test(term.text) && /^\s/.test(hint.text),
  (term, hint) => hasLetter(term.text) && hasLetter(hint.text) && scriptOf(term.text) !== scriptOf(hint.text),
  (term, hint) =>
    (term.isAfterGap || term.place === 1) &&
    !hint.isAfterGap &&
    !DIVIDED.test(hint.text) &&
    !SPACED_DASH.test(hint.text),
];

/** `owl` above `A bird that hoots.` Long sayings can fall between short ones by chance, so only full stops are proof. */
function pairs(sample: TextSample): Finding | false {
  const answer = byPairs(sample);
  const rows = sample.rows.slice(Number(answer.value.hasTitle));
  const hints = findDefinitions(rows);
  const terms = rows.slice(sample.rows.length - sample.lines.length).filter((row) => !hints.includes(row));
  const areTerms =
    hints.length > 2
      ? nearlyAll(terms, ({ text }) => isShort(text))
      : terms.every(({ line = '' }) => countWords(line) === 1);
  const strays =
    terms.filter((row) => isDefinition(row.line) && endsInStop(row)).length + Math.abs(terms.length - hints.length);
  const isSure = nearlyAll(hints, endsInStop) && areTerms && strays * 8 <= hints.length;
  const contrasts = rows.length > 2 ? CONTRASTS : rows.some(endsInStop) ? [isDefinedBy] : [];
  if (
    isSure ||
    hints.length > 7 ||
    nearlyAll(hints, endsInStop) ||
    contrasts.some((differ) => comeInPairs(rows, differ))
  )
    return { ...answer, isSure };
  const reversed = {
    options: { pairs: true, puzzleColumn: '2' },
    meaning: 'each puzzle has its clue on the line above',
  };
  return (
    rows.length > 2 && comeInPairs(rows, (hint, term) => isDefinedBy(term, hint)) && { ...answer, ...reversed, isSure }
  );
}
