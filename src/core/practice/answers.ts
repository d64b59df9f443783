// What counts as the word in practice. A list may give a word with a note, as in `(to) run`, or with another word.
import { type Alphabet, toCapitals } from '../text/alphabet.ts';
import { cellsOf, withPlainApostrophes } from '../text/letters.ts';
import { countSlips } from '../text/wording.ts';

/** Text in brackets, and a dictionary's ending such as `, -n` or `, ¨-e`. */
const NOTE = /\([^()]*\)|\[[^[\]]*\]|[,;] ?(?:["¨]|\u0308)?[-–~](?:["¨]|\u0308)?[^ ,;/]{0,4}(?=$|[ ,;/])/g;

/** A word with the ending of its other gender. */
const ENDING = /(\p{L}{3,})\/-?([AEO])(?!\p{L})/gu;
/** In `el/la estudiante`, the first article alone is no answer. */
const ARTICLE = /^(A|O|EL|IL|LE|LO|UN|DE|DER|DIE|DAS|HET)$/;

const PLAIN_WORDS = /^[a-z]+( [a-z]+)*$/i;

/** Replaces each cell of a note with a space. A phrase that would have no letter left has no notes. */
export function blankNotes(phrase: string): string {
  const blanked = phrase.replace(NOTE, (note) => ' '.repeat(cellsOf(note).length));
  return /\p{L}/u.test(blanked) ? blanked : phrase;
}

/** Every right way to write the phrase. The plainest comes first: it has no note, and is one of the alternatives. */
export function rightAnswers(phrase: string): string[] {
  const bare = blankNotes(phrase) === phrase ? phrase : phrase.replace(NOTE, '').replace(/ +/g, ' ').trim();
  // `(to) run` may be written with its TO, also if another note follows it.
  const withFirstNote = phrase.replace(NOTE, (note, at) => (at === 0 ? note : ''));
  return [...new Set([bare, withFirstNote, phrase].flatMap((text) => [...alternativesOf(text), text]))];
}

/** An alternative has two or more letters, so `24/7` has none. */
function alternativesOf(text: string): string[] {
  return text
    .split(/;| \/ /)
    .flatMap((part) => gendersOf(part.trim()))
    .flatMap(divideAtSlashes)
    .filter((one) => /\p{L}.*\p{L}/u.test(one));
}

/** `rojo/a` is ROJO and ROJA, `profesor/a` is PROFESOR and PROFESORA, and `inglés/a` is INGLÉS and INGLESA. */
function gendersOf(text: string): string[] {
  const withEnding = (_: string, word: string, ending: string): string => {
    const unstressed = word.normalize('NFD').replace(/\u0301(?=[NS]$)/, '');
    return (ending === 'E' ? word : unstressed.normalize().replace(/[AEO]$/, '')) + ending;
  };
  return [text.replace(ENDING, '$1'), text.replace(ENDING, withEnding)];
}

/** `big/large/huge` and `der Arzt/die Ärztin` are alternatives of one length. In `to run/jog`, they also share a word. */
function divideAtSlashes(text: string): string[] {
  const parts = text.split('/').map((part) => part.trim());
  if (!parts.every((part) => /\p{L}/u.test(part))) return [];
  const [before = [], after = []] = parts.map((part) => part.split(' '));
  if (parts.length !== 2 || before.length === after.length) return parts;
  const shared = [[...before, ...after.slice(1)].join(' '), [...before.slice(0, -1), ...after].join(' ')];
  return ARTICLE.test(before.join(' ')) ? shared : [...parts, ...shared];
}

/** The form in which spellings are compared: letters, accents, digits, spaces, hyphens and apostrophes, in capitals. */
export function spellingKey(text: string, alphabet: Alphabet): string {
  return (
    toCapitals(withPlainApostrophes(text), alphabet)
      .normalize('NFD')
      // Greek capitals drop a stress mark or turn it into two dots, and Cyrillic has one only in textbooks.
      .replace(/(\p{sc=Greek})\p{M}+|(\p{sc=Cyrillic}\u0308?)\u0301/gu, '$1$2')
      .normalize()
      .replaceAll('ẞ', 'ß')
      .replace(/[\u2010-\u2015]/g, '-')
      .replace(/\s*\/\s*|[\p{P}\p{S}\p{Lm}](?<![-'])/gu, '')
      .replace(/\s+/g, ' ')
      .trim()
  );
}

export function isSpeltRight(typed: string, phrase: string, alphabet: Alphabet): boolean {
  // A history holds thousands of spellings, and nearly all are right or in plain letters. Turkish has its own I.
  if (alphabet.language !== 'tr') {
    if (typed.toLowerCase() === phrase.toLowerCase()) return true;
    if (PLAIN_WORDS.test(typed) && PLAIN_WORDS.test(phrase)) return false;
  }
  const keyOf = (text: string): string => spellingKey(text, alphabet).replaceAll('Ё', 'Е').replaceAll('Œ', 'OE');
  const key = keyOf(typed);
  // German writes ß as SS only in capitals.
  const matches = (answer: string): boolean =>
    answer === key || (typed.includes('SS') && answer.replaceAll('ß', 'SS') === key);
  return rightAnswers(phrase).map(keyOf).some(matches);
}

/** Compares a try with the right answer that is nearest to it. Both are returned as their keys. */
export function compareTry(typed: string, phrase: string, alphabet: Alphabet): Comparison {
  const tried = spellingKey(typed, alphabet);
  return rightAnswers(phrase)
    .map((answer) => spellingKey(answer, alphabet))
    .map((answer) => ({ tried, answer, edits: countSlips(tried, answer) }))
    .reduce((nearest, one) => (one.edits < nearest.edits ? one : nearest));
}

interface Comparison {
  tried: string;
  answer: string;
  edits: number;
}
