// What a puzzle, a phrase and a clue code are. Every command checks its input with this module.
import type * as z from 'zod/mini';
import { type Alphabet, DEFAULT_ALPHABET, letterOf, toCapitals } from './text/alphabet.ts';
import { cellsOf, simplify, withoutAccents } from './text/letters.ts';
import { quote } from './text/wording.ts';

export const LONGEST_PUZZLE = 20;
export const LONGEST_PHRASE = 60;
export const LONGEST_LINE = 4096;

const LETTER = 'A-Z';
const CLUE_CODES = [1, 2, 3, 4, 5] as const;

/** Text that can be played: in capitals, with its accents and punctuation. Only `parsePhrase` makes one. */
export type Phrase = string & z.$brand<'Phrase'>;
/** A phrase that a set can store: only A to Z and single spaces. Only `parsePuzzle` and `asPuzzle` make one. */
export type Puzzle = Phrase & z.$brand<'Puzzle'>;
export type ClueCode = (typeof CLUE_CODES)[number];

export interface PuzzleRecord {
  puzzle: Puzzle;
  clueCode: ClueCode;
}

/** A broken rule. The codes are part of `validate`'s output, so they never change. */
export interface Problem {
  code:
    | 'too-long'
    | 'bad-character'
    | 'empty-puzzle'
    | 'bad-clue'
    | 'missing-clue'
    | 'extra-field'
    | 'bad-quoting'
    | 'bad-encoding'
    | 'no-puzzles'
    | 'undefined-clue'
    | 'bad-clue-table'
    | 'bad-last'
    | 'merge-conflict'
    | 'duplicate'
    | 'last-out-of-range'
    | 'non-standard-form'
    | 'spelling';
  message: string;
}

/** A problem whose message is built only when it is read. In a large file most problems are counted, and never shown. */
export class LazyProblem implements Problem {
  constructor(
    readonly code: Problem['code'],
    private readonly explain: () => string,
  ) {}

  get message(): string {
    return this.explain();
  }
}

/** The value, or every reason why the text is not one. */
export type Parsed<Value> = { value: Value; problems?: undefined } | { value?: undefined; problems: Problem[] };

/** The puzzle rule, as the source of a pattern for the normalised text. The fast check of whole files uses it too. */
const PUZZLE = `[${LETTER} ]{1,${LONGEST_PUZZLE}}`;
const WHOLE_PUZZLE = new RegExp(`^${PUZZLE}$`);
const BAD_CHARACTER = new RegExp(`[^${LETTER} ]`);

/** Sources of patterns for a puzzle and a clue code as people type them. They serve only to guess a file's separator. */
export const TYPED_PUZZLE = `[${LETTER}](?:[ \\xa0]*[${LETTER}]){0,${LONGEST_PUZZLE - 1}}`;
export const TYPED_CLUE_CODE = `0*[${CLUE_CODES.join('')}](?:\\.0+)?`;

/** The source of a regular expression for a good record in standard form, such as `"BIG BEN",2`. */
export function standardRecordPattern(codes: readonly ClueCode[]): string {
  return `"(?=${PUZZLE}")[^" ]+(?: [^" ]+)*",[${codes.join('')}]`;
}

export function parsePuzzle(text: string): Parsed<Puzzle> {
  const value = asPuzzle(text);
  return value ? { value } : { problems: puzzleProblems(text) };
}

export function asPuzzle(text: string): Puzzle | undefined {
  const normal = normalise(text);
  return WHOLE_PUZZLE.test(normal) ? (normal as Puzzle) : undefined;
}

/** Lists the rules that the text breaks. */
export function puzzleProblems(text: string): Problem[] {
  const normal = normalise(text);
  const typed = collapseSpaces(text);
  if (normal === '') return [{ code: 'empty-puzzle', message: 'the puzzle is empty; give it at least one letter' }];
  const problems: Problem[] = [];
  if (normal.length > LONGEST_PUZZLE) {
    const advice = `shorten it to ${LONGEST_PUZZLE} or fewer`;
    problems.push(new LazyProblem('too-long', () => `${quote(typed)} has ${normal.length} characters; ${advice}`));
  }
  if (BAD_CHARACTER.test(normal)) problems.push(new LazyProblem('bad-character', () => explainBadCharacters(typed)));
  return problems;
}

/** The text as a puzzle, simplified if it has to be. */
export function nearestPuzzle(text: string): Puzzle | undefined {
  return asPuzzle(text) ?? asPuzzle(simplify(text));
}

function explainBadCharacters(typed: string): string {
  const badCharacters = [...new Set(typed.match(/[A-Za-z][\u0300-\u036f]+|[^A-Za-z ]/gu))].slice(0, 5);
  return `${quote(typed)} contains ${badCharacters.map(quote).join(', ')}; ${adviseSpelling(typed)}`;
}

function adviseSpelling(text: string): string {
  const simpler = nearestPuzzle(text);
  if (simpler) return `try ${quote(simpler)}`;
  return /\d/.test(text) ? 'spell numbers out, in the letters A to Z' : 'use only the letters A to Z and spaces';
}

/** Without a language, a phrase must be in Latin letters. With one, it may also hold Cyrillic and Greek letters. */
export function parsePhrase(text: string, alphabet: Alphabet = DEFAULT_ALPHABET): Parsed<Phrase> {
  // Most entries of a long list are plain words, and this one test is enough for them.
  if (!alphabet.language && text.length <= LONGEST_PHRASE && /^[a-z]+(?: [a-z]+)*$/i.test(text))
    return { value: text.toUpperCase() as Phrase };
  // Putting accents in order takes quadratic time, so a text that is far too long is cut first.
  const phrase = toCapitals(
    text
      .replace(/[\s_]+/g, ' ')
      .trim()
      .slice(0, LONGEST_PHRASE * 4),
    alphabet,
  );
  const badCharacter = findBadCharacter(phrase, alphabet);
  const problems: Problem[] = [];
  if (phrase.length > LONGEST_PHRASE) {
    const message = `${quote(phrase)} is too long; shorten it to ${LONGEST_PHRASE} characters or fewer`;
    problems.push({ code: 'too-long', message });
  }
  if (badCharacter) {
    const letters = alphabet.language ? 'Latin, Cyrillic or Greek letters' : 'Latin letters';
    const message = `${quote(phrase)} contains ${quote(badCharacter)}; use ${letters}, digits and punctuation`;
    problems.push({ code: 'bad-character', message });
  } else if (!hasLetterToGuess(phrase, alphabet)) {
    const letter = alphabet.language ? `of the letters ${alphabet.letters}` : 'letter';
    problems.push({
      code: 'empty-puzzle',
      message: `${quote(phrase)} has nothing to guess; give it at least one ${letter}`,
    });
  }
  return problems.length > 0 ? { problems } : { value: phrase as Phrase };
}

function findBadCharacter(phrase: string, { language }: Alphabet): string | undefined {
  if (/^[ -~]*$/.test(phrase)) return undefined;
  // A dictionary shows a plural's umlaut on a dash, as in "das Haus, -̈er".
  const text = phrase.replace(/(\p{Pd})[\u0300-\u036f]+/gu, '$1');
  const rest = language
    ? text.replace(/(?=\p{L})[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}][\u0300-\u036f]*/gu, '')
    : withoutAccents(text);
  // Beyond ASCII, this allows punctuation, currency and arithmetic signs, and the marks used for apostrophes, umlauts and degrees.
  return /[^ -~\p{P}\p{Sc}\p{Sm}´¨ʻʼ°ºª]/u.exec(rest)?.[0];
}

function hasLetterToGuess(phrase: string, { letters }: Alphabet): boolean {
  // Nearly every phrase begins with a letter, and a long list should not pay for splitting them all.
  return (
    (phrase !== '' && letters.includes(phrase.charAt(0))) ||
    cellsOf(phrase).some((cell) => letterOf(cell, letters) !== ' ')
  );
}

export function parseClueCode(text: string): ClueCode | undefined {
  const number = parseWholeNumber(text);
  return CLUE_CODES.find((code) => code === number);
}

/** Reads digits, and allows the ".0" that spreadsheets add. `Number` alone would also take "0x3", "1e0" and "". */
export function parseWholeNumber(text: string): number | undefined {
  return /^\s*\d+(?:\.0+)?\s*$/.test(text) ? Number(text) : undefined;
}

/** Collapses spaces, and puts a to z in capitals. Other letters stay, as `toUpperCase` would turn ß into a legal SS. */
export function normalise(text: string): string {
  if (/^[!-`]+(?: [!-`]+)*$/.test(text)) return text;
  if (/^[!-~]+(?: [!-~]+)*$/.test(text)) return text.toUpperCase();
  return collapseSpaces(text).replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

export function collapseSpaces(text: string): string {
  return text.replace(/[ \xa0]{2,}|\xa0/g, ' ').replace(/^ | $/g, '');
}
