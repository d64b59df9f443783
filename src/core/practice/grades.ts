// What the lines of the history say about how well a word is known.
import { isFinished, type SavedGame } from '../history/saved-games.ts';
import { alphabetOf } from '../text/languages.ts';
import { withPlainApostrophes } from '../text/letters.ts';
import { compareTry, isSpeltRight } from './answers.ts';

/** What a player did with one word. With its date and its player, it is a line of the history. */
export type Attempt = Omit<SavedGame, 'version' | 'game' | 'on'>;

/** A wrong `solve` that is further from the word than this was a guess at another word. */
const MOST_EDITS_IN_SLIP = 3;

/** A word is its phrase, whatever the language, the list or the shape of its apostrophe. */
export const wordKey = withPlainApostrophes;

/** Keeps the first of the items that have the same key. */
export function distinctBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}

/** Groups the lines of Hangman by `wordKey`. Each word's lines stay in their order. */
export function linesByWord(games: readonly SavedGame[]): Map<string, SavedGame[]> {
  const words = new Map<string, SavedGame[]>();
  for (const line of games) {
    if (line.game !== 'hangman') continue;
    const key = wordKey(line.deal.phrase ?? '');
    if (!words.get(key)?.push(line)) words.set(key, [line]);
  }
  return words;
}

/** A turn is a finished game or a recall. A game that was left midway is neither. */
export function isTurn(line: SavedGame): boolean {
  return line.recalled !== undefined || isFinished(line);
}

export function isRightTry({ deal }: Pick<Attempt, 'deal'>, typed: string | undefined): boolean {
  return Boolean(typed && isSpeltRight(typed, deal.phrase ?? '', alphabetOf(deal.language)));
}

/** Returns the answer that lost a game in practice, if it was a misspelling of the word. */
export function misspeltSolve({ practice, recalled, outcome, moves, deal }: Attempt): string | undefined {
  if (outcome !== 'lost' || (practice !== 'practice' && recalled === undefined)) return undefined;
  const typed = /^SOLVE (.+)/.exec(moves.at(-1) ?? '')?.[1];
  const alphabet = alphabetOf(deal.language);
  const isNear = typed && compareTry(typed, deal.phrase ?? '', alphabet).edits <= MOST_EDITS_IN_SLIP;
  return isNear ? typed.toLocaleLowerCase(alphabet.language ?? 'en') : undefined;
}

/** The wrong spellings of an attempt, in the order in which they were typed. */
export function slipsOf(attempt: Attempt): string[] {
  if (attempt.recalled === undefined && !attempt.spelled && !attempt.practice) return [];
  const tries = [attempt.recalled, misspeltSolve(attempt), attempt.spelled];
  return tries.filter((typed): typed is string => Boolean(typed) && !isRightTry(attempt, typed));
}

export function wentWrong(attempt: Attempt): boolean {
  return attempt.outcome === 'lost' || attempt.recalled === '' || slipsOf(attempt).length > 0;
}

/** A word stays misspelt until it is written rightly on a later day. A game of Hangman alone changes nothing. */
export function isMisspelt(lines: readonly SavedGame[]): boolean {
  const at = lines.findLastIndex((line) => slipsOf(line).length > 0);
  const clears = (line: SavedGame): boolean =>
    line.on !== lines[at]?.on && isRightTry(line, line.recalled ?? line.spelled);
  return at >= 0 && !lines.slice(at + 1).some(clears);
}

/** Finds the last turn of each Hangman puzzle that is misspelt, or was lost in that turn. The oldest comes first. */
export function findMissedGames(games: readonly SavedGame[]): SavedGame[] {
  // Most words never went wrong, and a long history is read much faster without them.
  const suspects = new Set(games.filter(wentWrong).map(({ deal }) => wordKey(deal.phrase ?? '')));
  const lines = games.filter((line) => suspects.has(wordKey(line.deal.phrase ?? '')) && isTurn(line));
  const missed = [...linesByWord(lines).values()].filter(
    (turns) => turns.at(-1)?.outcome === 'lost' || isMisspelt(turns),
  );
  const lastTurns = new Set(missed.map((turns) => turns.at(-1)));
  return lines.filter((line) => lastTurns.has(line));
}
