// How a layout is named, and what a person is asked or a script is told when several layouts fit a file.
import { quote } from '../../core/text/wording.ts';
import { shellWord, toArguments } from '../shell-quote.ts';
import type { Candidate } from './layouts.ts';
import type { Answer, Arrangement, Layout, LayoutOptions, ListedPuzzle } from './word-list.ts';

const MOST_CHOICES = 4;
const ENTRIES_SHOWN = 3;

export interface Choice {
  /** Added to the same command, these choose it. */
  options: LayoutOptions;
  /** A clause for a person, such as "line 1 is a heading". */
  meaning: string;
  /** The first entries, from the first on which the choices differ. A missing clue is empty. */
  examples: { puzzle: string; clue: string }[];
  /** False if a second question follows, as it does in a wide table. */
  isFinal: boolean;
}

/** Several layouts fit, or several encodings. */
export interface Question {
  choices: Choice[];
  /** The source's own notes, such as the names of its other sheets. */
  notes?: string[];
  /** In a question about the encoding, this is the message for a script. */
  undecoded?: string;
}

export const ARRANGEMENTS: Record<Arrangement, string> = {
  'every-cell': 'each word or cell is a puzzle',
  'by-column': 'each column is a category and its puzzles',
  'by-row': 'each row is a category and its puzzles',
};

export function arranged(arrangement: Arrangement): Answer<Arrangement> {
  return { value: arrangement, options: { arrangement }, meaning: ARRANGEMENTS[arrangement] };
}

/** Returns the value by which an option names a column: its key if it has one, and else its number. */
export function nameColumn({ keyed, columnNames }: Layout, column: number): string {
  return (keyed && columnNames?.[column]) || String(column + 1);
}

export function describeColumn(layout: Layout, column: number): string {
  return layout.keyed ? quote(nameColumn(layout, column)) : `column ${column + 1}`;
}

function exampleOf({ puzzle, category, hint }: ListedPuzzle): Choice['examples'][number] {
  return { puzzle: puzzle.trim(), clue: (hint || category).trim() };
}

/** Layouts that give the same entries are one layout. */
export function withoutTwins(candidates: Candidate[]): Candidate[] {
  if (candidates.length < 2) return candidates;
  const keys = candidates.map(({ entries }) => JSON.stringify(entries.map(exampleOf)));
  return candidates.filter((_, index) => keys.indexOf(keys[index] as string) === index);
}

/** If there are too many layouts for one question, it asks only about their first answers. */
export function toChoices(candidates: Candidate[], depth = 5): Choice[] {
  const groups = new Map<string, Candidate[]>();
  for (const candidate of candidates) {
    const key = JSON.stringify(candidate.answers.slice(0, depth).map(({ options }) => options));
    groups.set(key, [...(groups.get(key) ?? []), candidate]);
  }
  if (groups.size > MOST_CHOICES && depth > 1) return toChoices(candidates, depth - 1);

  const lists = [...groups.values()].map((group) => (group[0] as Candidate).entries.map(exampleOf));
  const differs = (_: unknown, at: number): boolean => new Set(lists.map((list) => JSON.stringify(list[at]))).size > 1;
  const from = Math.max(0, Math.min(lists[0]?.findIndex(differs) ?? 0, ...lists.map(({ length }) => length - 1)));
  return [...groups.values()].slice(0, MOST_CHOICES).map((group, index) => {
    const isFinal = group.length === 1;
    const answers = (group[0] as Candidate).answers.slice(0, isFinal ? undefined : depth);
    const examples = (lists[index] ?? []).slice(from, from + ENTRIES_SHOWN);
    return {
      options: Object.assign({}, ...answers.map(({ options }) => options)),
      meaning: answers.flatMap(({ meaning }) => meaning || []).join(', and '),
      examples: isFinal ? examples : examples.map(({ puzzle }) => ({ puzzle, clue: '' })),
      isFinal,
    };
  });
}

/** The options as the arguments of a command. */
export function layoutArguments({ delimiter, arrangement, ...others }: LayoutOptions): string[] {
  const flag = arrangement && { [arrangement]: true };
  return toArguments({ delimiter: delimiter === '\t' ? 'tab' : delimiter, ...flag, ...others });
}

/** The options as they are typed into a shell. */
export function formatOptions(options: LayoutOptions): string {
  return layoutArguments(options).map(shellWord).join(' ');
}
