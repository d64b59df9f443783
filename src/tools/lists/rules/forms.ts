// The forms that the manual names. They come before the marks that divide a line.
import { scriptOf } from '../../../core/text/languages.ts';
import { arranged } from '../choices.ts';
import { keyOf, unquote } from '../divide.ts';
import { areHeadings, hasTitleWords, roleOf } from '../headings.ts';
import { mostly, nearlyAll, variety } from '../sample.ts';
import {
  countWords,
  hasLetter,
  hasTitleCapitals,
  isFilled,
  isSentence,
  readsLikeHint,
  startsInLowerCase,
  startsLikeHint,
} from '../text-shape.ts';
import type { Answer, Division, Finding, Row, TextSample } from '../word-list.ts';
import { divisionAt } from './marks.ts';

export const FORMS = [heading, keys, partsOfSpeech, numberedRuns, runsAfterColons, runs, pairs];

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
  // Beside other letters, Q and A would be an index: `a: ant`, `b: bee`.
  const areKnown = !!puzzleKey && columnNames.filter(roleOf).length > 1 && !found.some((key) => key.length === 1);
  const areInitials = columnNames.every((key) => /^([a-z]{1,2}|question|answer)$/.test(key));
  const comeByTurns = found.every((key, index) => key === columnNames[index % columnNames.length]);
  const isOneRecord = found.length === 2 && comeByTurns && (areKnown || areInitials);
  const keyAfter = (key = ''): string | undefined => columnNames[(columnNames.indexOf(key) + 1) % columnNames.length];
  // A record that lacks a line breaks the turns only once.
  const inTurn = found.filter((key, index) => key === keyAfter(found[index - 1]));
  const isRegular = inTurn.length >= found.length * 0.8 || (areKnown && nearlyAll(found, Boolean));
  const areRepeated = columnNames.length * 2 <= found.length + 1 && isRegular;
  if (columnNames.length < 2 || !(isOneRecord || areRepeated)) return false;
  const hasHint = !readsLikeHint(lines[0]?.split(':')[1] ?? '') && readsLikeHint(lines[1]?.split(':')[1] ?? '');
  return {
    value: { by: 'keys', name: 'lines of keys and values', labelled: true, keyed: true, columnNames },
    options: { puzzleColumn: puzzleKey ?? columnNames[0] },
    meaning: 'the word before each colon only says what its line holds',
    isSure: isOneRecord ? areKnown && (hasHint || areInitials) : areKnown || (areInitials && comeByTurns),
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
  return { ...arranged('by-row'), value, isSure };
}

/** The division in which every word between the separators is a puzzle. */
export function everyCell(separator: string): Answer<Division> {
  const by: Division = separator === 'space' ? { by: 'split', pattern: /[,;]?\s+/ } : { by: 'separator', separator };
  return { ...arranged('every-cell'), value: { ...EVERY_WORD, ...by } };
}

/** `owl, yak, emu`. A title such as "Run, Lola, Run" has a capital and is short, and the cells of a table repeat. */
function runs({ lines: all, areItems }: TextSample): Finding | false {
  // Names may stand above the runs, and the last line may be the short end of one.
  const lines = all.filter((line, index) => line.includes(',') || index === all.length - 1);
  const full = lines.length > 1 ? lines.slice(0, -1) : lines;
  if (lines.filter((line) => line.includes(',')).length * 2 < all.length || !isRun(lines.at(-1) ?? '', 1)) return false;
  if (!full.every((line) => isRun(line, all.length === 1 ? 2 : 3))) return false;
  const words = lines.join(',').split(/,\s*/).filter(isFilled);
  const areLong = full.every((line) => isRun(line, 5)) && variety(words) > 0.8;
  const arePlain =
    !areItems && words.length > 2 && variety(words) === 1 && words.every((word) => countWords(word) === 1);
  const isSure = all.length - lines.length < 2 && (areLong || (arePlain && mostly(lines, startsInLowerCase)));
  return { ...everyCell(','), isSure };
}

/** Ways in which every second line can differ from the line above it. Each is a reason to ask. */
const TRAITS: ((row: Row) => unknown)[] = [
  ({ line = '' }) => readsLikeHint(line),
  ({ text, line }) => line === text,
  ({ text }) => /^\s/.test(text),
  ({ text }) => hasLetter(text) && scriptOf(text),
  ({ place, isAfterGap }) => isAfterGap || place === 1,
];

/** Whether nine rows in ten differ in this trait from the row above. */
function comeByTurns(rows: Row[], trait: (row: Row) => unknown): boolean {
  const traits = rows.map(trait);
  return traits.filter((one, index) => index > 0 && one !== traits[index - 1]).length >= (rows.length - 1) * 0.9;
}

/** The division in which each puzzle has its hint on the line below. */
export function byPairs({ rows, lines }: TextSample): Answer<Division> {
  const hasTitle = lines.length < rows.length && !isSentence(rows[1]?.line);
  const body = rows.slice(Number(hasTitle));
  const hasSentences = isSentence(body[1]?.line) && comeByTurns(body, ({ line }) => isSentence(line));
  const value: Division = { by: 'pairs', name: 'pairs of lines', hinted: true, hasSentences, hasTitle };
  return { value, options: { arrangement: 'pairs' }, meaning: 'each puzzle has its clue on the line below' };
}

/** `owl` above `A bird that hoots.` Long sayings can fall between short ones by chance, so only full stops are proof. */
function pairs(sample: TextSample): Finding | false {
  const answer = byPairs(sample);
  const rows = sample.rows.slice(Number(answer.value.hasTitle));
  const lines = rows.map(({ line = '' }) => line);
  // `island - land with water all round it` is no hint, but has its own.
  const divided = lines.filter((line) => DIVIDED.test(line) || /^\S+(?: \S+)?(?::|\s[-–—])\s/.test(line));
  if (divided.length * 3 > rows.length || rows.length === 3) return false;
  const mostWords = rows.length > 4 ? 3 : 1;
  const isTerm = (line: string): boolean => countWords(line) <= mostWords || (mostWords > 1 && hasTitleCapitals(line));
  const terms = lines.filter((line) => !isSentence(line));
  if (answer.value.hasSentences) return { ...answer, isSure: rows.length > 2 && nearlyAll(terms, isTerm) };
  if (rows.length < 4 || !TRAITS.some((trait) => comeByTurns(rows, trait))) return false;
  if (!readsLikeHint(lines[0] ?? '') || readsLikeHint(lines[1] ?? '')) return { ...answer, isSure: false };
  const meaning = 'each puzzle has its clue on the line above';
  return { ...answer, options: { ...answer.options, puzzleColumn: '2' }, meaning, isSure: false };
}
