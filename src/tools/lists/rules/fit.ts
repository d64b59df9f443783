// A layout must explain the file. One that leaves most rows unplayable, or most puzzles unfinished, is struck out.
import { detectLanguage, type Language, scriptOf, whyUnplayable } from '../../../core/text/languages.ts';
import { capitalised, quote } from '../../../core/text/wording.ts';
import { checkEntry, FAULTS, type Fault } from '../faults.ts';
import { mostly } from '../sample.ts';
import type { ListedPuzzle, Place } from '../word-list.ts';

export interface Misfit {
  place: Place;
  /** A sentence about that line. */
  cause: string;
  /** Some of the entries could be played, if the user insists on this layout. */
  isPlayable: boolean;
}

const LEFTOVERS = {
  markup: /<\/?[a-z][^<>]*>|\{\{|\[\[|\]\(|^\[.*\] |\*\*|==\S.*==|`\S.*`|\\u[\da-f]{4}|&#?\w+;/i,
  'a separator': /[\t|~=]|\/\/|::|[^\s\d][,;:][^\s\d"]/,
};

const ADVICE: Partial<Record<Fault, string>> = {
  'too-long': 'If each word is a puzzle, add --every-cell; if something divides the lines, name it with --delimiter D',
  'extra-field': 'Put quotes round a cell that holds the separator',
  'no-value': 'Open the workbook in a spreadsheet program, and save it again',
};

/** A list that is mostly in Cyrillic or Greek chooses its own language. */
export function findLanguageOf(entries: ListedPuzzle[]): Language | undefined {
  const puzzles = entries.map(({ puzzle }) => puzzle);
  return mostly(puzzles, (puzzle) => /Cyrillic|Greek/.test(scriptOf(puzzle) ?? ''))
    ? detectLanguage(puzzles)
    : undefined;
}

export function findMisfit(entries: ListedPuzzle[], asked: Language | undefined): Misfit | undefined {
  const language = asked ?? findLanguageOf(entries);
  const faulty = entries
    .flatMap((entry) => ({ ...entry, ...checkEntry(entry, language) }))
    .filter(({ fault }) => fault);
  const isPlayable = faulty.length < entries.length;
  const [first] = faulty;
  if (first?.fault && faulty.length * 2 > entries.length) {
    const { place, text, puzzle, fault } = first;
    const script = scriptOf(puzzle);
    const alphabet = asked
      ? `It is not in the ${asked.name} alphabet; check --language`
      : 'To choose an alphabet, add --language TAG';
    const isForeign = fault === 'bad-character' || (fault === 'empty-puzzle' && script);
    const advice = isForeign
      ? (whyUnplayable(script) ?? (script !== (asked?.script ?? 'Latin') && alphabet))
      : ADVICE[fault];
    const cause = `${quote(text)} ${FAULTS[fault]}, and most rows cannot be played`;
    return { place, isPlayable, cause: advice ? `${cause}. ${capitalised(advice)}` : cause };
  }
  for (const [name, pattern] of Object.entries(LEFTOVERS)) {
    const holding = entries.filter(({ puzzle }) => pattern.test(puzzle));
    // Words across the page are all cut from the same line, so a few such words spoil them all.
    const isOneLine = entries[0]?.place === entries.at(-1)?.place;
    const [entry] = holding;
    if (entry && holding.length * (isOneLine ? 4 : 2) > entries.length)
      return {
        place: entry.place,
        isPlayable,
        cause: `the puzzle ${quote(entry.puzzle)} would still hold ${name}. Write each puzzle as plain text, on a line of its own`,
      };
  }
  return undefined;
}
