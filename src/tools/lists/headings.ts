// The words by which a heading or a title is known.
import { headings, languageNames, main } from '../../../data/headings.json';
import type { Language } from '../../core/text/languages.ts';
import { withoutAccents } from '../../core/text/letters.ts';

/** What a heading says that its column holds. A "clue" may be a category or a hint, and a "language" is any language's name. */
export type Role = 'puzzle' | 'category' | 'clue' | 'hint' | 'language' | 'other';

interface Heading {
  role: Role;
  /** Its place among the main headings, which are English. Of two columns with one role, the lower rank is taken. */
  rank: number;
  /** The languages that have this word. The name of a language has the other names of that language here. */
  languages: string[];
}

let others: Map<string, Heading> | undefined;

function loadOtherHeadings(): Map<string, Heading> {
  const all = new Map<string, Heading>();
  const add = (names: string, role: Role, language: string): void => {
    for (const name of fold(names).split(' '))
      all.set(name, { role, rank: main.length, languages: [...(all.get(name)?.languages ?? []), language] });
  };
  for (const names of languageNames) add(names, 'language', names);
  for (const [language, roles] of Object.entries(headings))
    for (const [role, names] of Object.entries(roles)) add(names, role as Role, language);
  return all;
}

function fold(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  return withoutAccents(text.normalize('NFD').replace(/[\u0300-\u036f]/g, ''))
    .toUpperCase()
    .toLowerCase();
}

export function findHeading(cell: string): Heading | undefined {
  if (cell.length > 24) return undefined;
  const name = cell
    .trim()
    .replace(/^#\s*(?=.)/, '')
    .toLowerCase();
  const rank = main.findIndex(({ names }) => names.includes(name));
  if (rank >= 0) return { role: main[rank]?.role as Role, rank, languages: ['en'] };
  others ??= loadOtherHeadings();
  // A heading may have a number or a note after it, as in "Hint 1" and "Word (EN)".
  return others.get(fold(name.replace(/[ _]?(\d|\(\w+\)|:)$/, '')));
}

export function roleOf(cell: string): Role | undefined {
  return findHeading(cell)?.role;
}

/** The role of a main heading. The other headings are common as entries too, so one of them alone proves less. */
export function mainRoleOf(cell: string): Role | undefined {
  const heading = findHeading(cell);
  return heading && heading.rank < main.length ? heading.role : undefined;
}

/** Whether the cell is the language's name, or its own word for puzzles. */
export function namesLanguage(cell: string, { language, name, ownName }: Language): boolean {
  const found = findHeading(cell);
  if (found?.role === 'puzzle') return language !== 'en' && found.languages.includes(language);
  return fold(ownName) === fold(cell.trim()) || areSynonyms(cell, name);
}

/** Whether a name above a group of words, such as "words" or "data", says nothing that could be their category. */
export function namesAnyList(name: string): boolean {
  return roleOf(name) === 'puzzle' || /^(data|items|cards|entries|results|(\w*words?[ _-]?)?(list|bank))$/i.test(name);
}

/** Whether the text has the words of a list's title. A film such as "Famous Last Words" has them too. */
export function hasTitleWords(text: string): boolean {
  const words = /\b(words|spellings|vocab(ulary)?|(word|spelling) (list|test))\b/i;
  return isNumberedTitle(text) || (text.length <= 80 && words.test(text) && !/\.\s*$/.test(text));
}

/** Whether the text is a title such as "Week 4 spellings" or "Autumn Term 2". */
export function isNumberedTitle(text: string): boolean {
  return text.length <= 80 && /\b(week|unit|lesson|list|term|year|grade|chapter|table) ?\d{1,2}\b/i.test(text);
}

/** Whether the cells have main headings for the puzzles and for another column. Few rows of data look like that. */
export function namesTwoColumns(cells: string[]): boolean {
  const roles = cells.slice(0, 100).map(mainRoleOf);
  return roles.includes('puzzle') && roles.some((role) => role && role !== 'puzzle');
}

/** Whether a row of several cells is made of headings that belong together, so that it is hardly an entry. */
export function areHeadings(cells: string[]): boolean {
  const known = cells.slice(0, 100).flatMap((cell) => findHeading(cell) ?? []);
  const namesPuzzles = known.some(({ role }) => role === 'puzzle' || role === 'language');
  if (namesTwoColumns(cells) || cells.length !== 2) return namesTwoColumns(cells) || (namesPuzzles && known.length > 2);
  const [one, other] = known;
  const shareLanguage =
    known.some(({ role }) => role === 'language') || one?.languages.some((tag) => other?.languages.includes(tag));
  return namesPuzzles && known.length === 2 && Boolean(shareLanguage) && !areSynonyms(...(cells as [string, string]));
}

/** Whether two headings say the same, as `palabra,word` and `Deutsch,German` do. A vocabulary list has such rows. */
function areSynonyms(one: string, other: string): boolean {
  const [first, second] = [one, other]
    .map(findHeading)
    .map((found) => (found?.role === 'language' ? found.languages[0] : found?.role));
  return first !== undefined && first === second;
}
