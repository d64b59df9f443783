import type { InferredOptionTypes } from 'yargs';
import type { ListEntry } from '../core/hangman/entry.ts';
import { parsePhrase } from '../core/rules.ts';
import { linesOf } from '../tools/files/lines.ts';
import { readSource } from '../tools/files/text-file.ts';
import { chosenReading, sourceOf } from './options.ts';

/** How to read a word list, beside --encoding. */
export const listOptions = {} as const;

export type ListOptions = InferredOptionTypes<typeof listOptions> & { encoding?: string };

/** The playable entries of the list that an operand names. */
export async function openList(operand: string, options: ListOptions): Promise<ListEntry[]> {
  const { text } = await readSource(sourceOf(operand), chosenReading(options));
  return [...linesOf(text)].flatMap((line) => {
    const { value: phrase } = parsePhrase(line.text);
    return phrase ? { phrase, category: null, hint: null } : [];
  });
}
