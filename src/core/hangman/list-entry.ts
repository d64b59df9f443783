import type { Phrase } from '../rules.ts';
import { answerKey } from '../text/letters.ts';
import type { Deal } from './game.ts';

/** One line of someone's word list, ready to play. */
export interface ListEntry {
  phrase: Phrase;
  category: string | null;
  hint: string | null;
}

export function dealFromList({ phrase, category, hint }: ListEntry, number: number): Deal {
  const hidden = (text: string | null): string | null => text && withoutAnswer(text, phrase);
  return { number, phrase, clue: hidden(hint ?? category), category: hidden(category) };
}

/** Blanks each run of whole words that spells the answer, however it is cased, accented or punctuated. */
function withoutAnswer(text: string, phrase: string): string {
  const wanted = answerKey(phrase);
  if (!answerKey(text).includes(wanted)) return text;
  // The words are at the odd places, and what divides them at the even ones.
  const parts = text.split(/([\p{L}\p{M}\p{N}]+)/u);
  for (let from = 1; from < parts.length; from += 2) {
    let spelt = '';
    let to = from;
    for (; to < parts.length && spelt.length < wanted.length; to += 2) spelt += answerKey(parts[to] as string);
    if (spelt === wanted) parts.splice(from, to - from - 1, '___');
  }
  return parts.join('');
}
