import { Refused } from './errors.ts';
import { type ClueCode, collapseSpaces, parseClueCode } from './rules.ts';
import { quote } from './text/wording.ts';

export type ClueTable = ReadonlyMap<ClueCode, string>;

export const STANDARD_CLUES: ClueTable = new Map([
  [1, 'PERSON OR GROUP'],
  [2, 'PLACE'],
  [3, 'THING'],
  [4, 'TITLE'],
  [5, 'FICTIONAL CHARACTER'],
]);

/** Finds a clue by its code, by its description, or by a first word that only one description has. */
export function findClue(clues: ClueTable, typed: string): ClueCode | undefined {
  const code = parseClueCode(typed);
  if (code) return clues.has(code) ? code : undefined;
  return namedBy(clues, typed);
}

/** Finds the one description that is this text or, if none is, that begins with this word. Returns its key. */
export function namedBy<Key>(descriptions: ReadonlyMap<Key, string>, typed: string): Key | undefined {
  const wanted = clueKey(typed);
  const keys = [...descriptions].map(([one, description]) => [one, clueKey(description)] as const);
  const exact = keys.filter(([, key]) => key === wanted);
  const matches = exact.length > 0 ? exact : keys.filter(([, key]) => key.split(' ')[0] === wanted);
  return matches.length === 1 ? matches[0]?.[0] : undefined;
}

export function requireClue(clues: ClueTable, typed: string): ClueCode {
  const code = findClue(clues, typed);
  if (!code) throw new Refused(noSuchClue(clues, typed));
  return code;
}

/** The form in which descriptions and categories are compared, so that case and spacing do not matter. */
export function clueKey(text: string): string {
  return collapseSpaces(text).normalize().toUpperCase();
}

export function noSuchClue(clues: ClueTable, typed: string): string {
  return `${quote(typed)} is not one of the clues; use ${listClues(clues)}`;
}

export function listClues(clues: ClueTable): string {
  const entries = [...clues].map(([code, description]) => `${code} ${description}`);
  return entries.join(', ') || 'a code from HMClues.dat, which now defines none';
}
