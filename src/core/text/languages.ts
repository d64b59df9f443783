// The languages that can be played. docs/architecture.md says how to add one.
import languages from '../../../data/languages.json';
import { type Alphabet, DEFAULT_ALPHABET, letterOf, toCapitals } from './alphabet.ts';

export type Script = 'Latin' | 'Cyrillic' | 'Greek' | 'Arabic' | 'Hebrew' | 'Japanese' | 'Korean' | 'Chinese' | 'other';

export interface Language extends Alphabet {
  language: string;
  /** Its name in English, and in the language itself. */
  name: string;
  ownName: string;
  script: Script;
  /** The groups of letters that Tab goes through. Each begins with a key of a US keyboard. A letter may be in several. */
  similar?: string;
}

/** The letters come from CLDR 48 (see data/pictures/cldr-notice.txt). They are written out, so that no upgrade of Node changes a game. */
export const LANGUAGES = languages as readonly Language[];

/** Finds a language by its BCP 47 tag. Only the first part counts, so pt-BR is Portuguese. */
export function findLanguage(tag: string): Language | undefined {
  const first = /^([a-z]+)(?:[-_][a-z\d]{1,8})*$/.exec(tag.toLowerCase())?.[1];
  return LANGUAGES.find(({ language }) => language === first);
}

/** The alphabet for the `language` of a deal or a board, which is undefined in a game of A to Z. */
export function alphabetOf(tag: string | undefined): Alphabet {
  return (tag !== undefined && findLanguage(tag)) || DEFAULT_ALPHABET;
}

/** The first language whose alphabet holds all the Cyrillic and Greek letters of the texts. Undefined if they have none. */
export function detectLanguage(texts: Iterable<string>): Language | undefined {
  const letters = new Set<string>();
  for (const text of texts) {
    for (const letter of text.normalize().match(/(?=[\p{Lu}\p{Ll}])[\p{sc=Cyrillic}\p{sc=Greek}]/gu) ?? [])
      letters.add(letter);
  }
  if (letters.size === 0) return undefined;
  return LANGUAGES.find((language) =>
    [...letters].every((letter) => letterOf(toCapitals(letter, language), language.letters) !== ' '),
  );
}

/** The script in which most of the text's letters are written. Undefined if it has no letter. */
export function scriptOf(text: string): Script | undefined {
  if (/^[ -~]*$/.test(text)) return /[a-z]/i.test(text) ? 'Latin' : undefined;
  // Japanese is also written with Chinese characters, so one kana settles it.
  const isJapanese = /[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text);
  const patterns: [Script, RegExp][] = [
    ['Latin', /\p{sc=Latin}/gu],
    ['Cyrillic', /\p{sc=Cyrillic}/gu],
    ['Greek', /\p{sc=Greek}/gu],
    ['Arabic', /\p{sc=Arabic}/gu],
    ['Hebrew', /\p{sc=Hebrew}/gu],
    ['Korean', /\p{sc=Hangul}/gu],
    [isJapanese ? 'Japanese' : 'Chinese', /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu],
    ['other', /\p{L}/gu],
  ];
  let rest = text;
  let most: { script?: Script; letters: number } = { letters: 0 };
  for (const [script, pattern] of patterns) {
    const without = rest.replace(pattern, '');
    if (rest.length - without.length > most.letters) most = { script, letters: rest.length - without.length };
    rest = without;
  }
  return most.script;
}

/** Why text in this script cannot be played. Undefined for a script that can be. */
export function whyUnplayable(script: Script | undefined): string | undefined {
  if (script === undefined || LANGUAGES.some((language) => language.script === script)) return undefined;
  const direction = script === 'Arabic' || script === 'Hebrew' ? ', which is written from right to left,' : '';
  const subject = script === 'other' ? 'this script' : script + direction;
  return `${subject} cannot be played; hangman knows only Latin, Cyrillic and Greek alphabets`;
}

/** Whether a game is in English, the only language that the solver knows. */
export function isEnglish({ language = 'en' }: { language?: string }): boolean {
  return language === 'en';
}
