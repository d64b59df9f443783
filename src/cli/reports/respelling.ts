import { withoutAccents } from '../../core/letters.ts';
import { normalise } from '../../core/rules.ts';
import { quote } from '../../core/wording.ts';

/** What `--simplify` made of the text, if it changed it. */
export function respellingLines(typed: string, puzzle: string): string[] {
  if (puzzle === normalise(typed)) return [];
  const accents = 'A set holds no accents; to keep them, put the words in a list and use: hangman play FILE';
  return [`Simplified ${quote(typed)} to ${quote(puzzle)}.`, ...(withoutAccents(typed) === typed ? [] : [accents])];
}
