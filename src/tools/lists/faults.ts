// Why a row of a list cannot be played, in the words that every command uses.
import { LONGEST_LINE, LONGEST_PHRASE, type Phrase, parsePhrase } from '../../core/rules.ts';
import type { Language } from '../../core/text/languages.ts';
import { formatNumber } from '../../core/text/wording.ts';
import { UNDECODED } from '../files/text-file.ts';
import type { ListedPuzzle } from './word-list.ts';

/** Each completes a sentence about the row. */
export const FAULTS = {
  'too-long': `is over ${LONGEST_PHRASE} characters`,
  'long-row': `has a hint or line of over ${formatNumber(LONGEST_LINE)} characters`,
  'bad-character': 'has a letter or symbol outside the alphabet',
  'empty-puzzle': 'has no letter to guess',
  'not-text': 'is not plain text',
  'no-value': 'has a formula with no saved value',
  'extra-field': 'has more cells than there are columns',
  'bad-quoting': 'has a quote out of place',
  'bad-encoding': 'has a damaged character',
};

export type Fault = keyof typeof FAULTS;

export function findTextFault(text: string): Fault | undefined {
  if (text.length > LONGEST_LINE) return 'long-row';
  return text.includes(UNDECODED) ? 'bad-encoding' : undefined;
}

/** The entry as a phrase, or else the reason why it is none. */
export function checkEntry({ puzzle, fault }: ListedPuzzle, language?: Language): { phrase?: Phrase; fault?: Fault } {
  if (fault) return { fault };
  const { value: phrase, problems } = parsePhrase(puzzle, language);
  return phrase ? { phrase } : { fault: problems?.[0]?.code as Fault };
}
