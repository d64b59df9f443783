import { rightAnswers } from '../practice/answers.ts';
import type { Phrase } from '../rules.ts';
import { type Alphabet, answerKey } from '../text/alphabet.ts';
import type { Deal } from './game.ts';

/** One entry of someone's word list, ready to play. */
export interface ListEntry {
  /** Its place among the list's entries, from 1. */
  number: number;
  phrase: Phrase;
  category: string | null;
  hint: string | null;
  /** A bare number in place of a category, such as a week's. It is no clue, but `--clue` can select by it. */
  group?: string;
  /** Undefined for A to Z. */
  alphabet?: Alphabet;
}

export function dealFromList({ number, phrase, category, hint, alphabet }: ListEntry): Deal {
  const hide = (text: string | null): string | null =>
    text &&
    rightAnswers(phrase)
      .toReversed()
      .reduce((rest, answer) => blankAnswer(rest, answer, alphabet), text);
  // A hint that is only the answer again, as in `Taxi,taxi`, leaves nothing to show.
  const clue = [hide(hint), hide(category)].find((text) => text && !/^[ -/]*___[ -/]*$/.test(text)) ?? null;
  const deal: Deal = { number, phrase, clue, category: hide(category) };
  return alphabet?.language ? { ...deal, language: alphabet.language } : deal;
}

/** Blanks each run of whole words that spells the answer or a form of it, whatever its case, accents and punctuation. */
function blankAnswer(text: string, phrase: string, alphabet: Alphabet | undefined): string {
  const answer = answerKey(phrase, alphabet);
  if (!answerKey(text, alphabet).includes(answer.slice(0, -2))) return text;
  const forms = formsOf(answer);
  // The words are at the odd places, and the text between them is at the even ones.
  const parts = text.split(/([\p{L}\p{M}\p{N}]+)/u);
  for (let from = 1; from < parts.length; from += 2) {
    let spelt = '';
    let to = from;
    for (; to < parts.length && spelt.length < answer.length; to += 2)
      spelt += answerKey(parts[to] as string, alphabet);
    if (forms.includes(spelt)) parts.splice(from, to - from - 1, '___');
  }
  return parts.join('');
}

/** The answer, and what English spelling makes of it with the ending of a plural or a verb. */
function formsOf(answer: string): string[] {
  // A, I and BE would make AS, IS and BED.
  if (answer.length < 3) return [answer];
  const stem = answer.slice(0, -1);
  const forms = [answer, ...['S', 'ED', 'ING'].map((ending) => answer + ending)];
  if (/([SXZO]|[CS]H)$/.test(answer)) forms.push(`${answer}ES`);
  if (answer.endsWith('E')) forms.push(`${answer}D`, `${stem}ING`);
  if (answer.endsWith('IE')) forms.push(`${answer.slice(0, -2)}YING`);
  if (answer.endsWith('Y')) forms.push(`${stem}IES`, `${stem}IED`);
  if (/FE?$/.test(answer)) forms.push(answer.replace(/FE?$/, 'VES'));
  if (/[AEIOU][^AEIOU]$/.test(answer))
    forms.push(...['ED', 'ING', 'ES'].map((ending) => answer + answer.at(-1) + ending));
  return forms;
}
