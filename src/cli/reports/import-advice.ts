import { type ClueTable, listClues } from '../../core/clues.ts';
import { count, quote } from '../../core/text/wording.ts';
import type { Advice } from '../../tools/import/advice.ts';
import type { Imported } from '../../tools/import/import.ts';
import type { ImportOptions } from '../../tools/import/options.ts';
import { asOperand, shellCommand } from '../../tools/shell-quote.ts';
import { headerNote, separatorInWords } from './list-reading.ts';

export function adviceLines(report: Imported, options: ImportOptions): string[] {
  const { advice, clues } = report;
  const lines = advice.flatMap((one) => inWords(one, clues, options)).map((line) => `  ${line}`);
  return [...notes(report), ...(lines.length > 0 ? ['To get more in, run it again with:', ...lines] : [])];
}

/** What may be wrong even though no row was refused. */
function notes({ layout, lookalike, advice, losesAccent, source }: Imported): string[] {
  const advised = (option: Advice['option']): boolean => advice.some((one) => one.option === option);
  const lines: string[] = [];
  if (lookalike) {
    const { separator, unusual } = lookalike;
    const how =
      advice.length > 0
        ? ''
        : `; if it is one, add ${unusual ? `--delimiter ${quote(separator)}` : '--puzzle-column C'}`;
    lines.push(`Each line is taken whole, but this looks like a table with ${separatorInWords(separator)}${how}.`);
  }
  if (lookalike && !lookalike.layout)
    lines.push('If its first row is a heading, add --header; if each column is a category, add --by-column instead.');
  if (!advised('header')) lines.push(...headerNote(lookalike?.layout ?? layout));
  const play = shellCommand(['play', source === '<stdin>' ? 'FILE' : asOperand(source)], {});
  if (losesAccent) lines.push(`A set holds no accents; to keep them, play the list as it is: ${play}`);
  return lines;
}

function inWords(advice: Advice, clues: ClueTable, { map }: ImportOptions): string[] {
  const choices = `  (the clues are ${listClues(clues)})`;
  switch (advice.option) {
    case 'encoding':
      return ['--encoding windows-1252, or whichever encoding the file is in'];
    case 'delimiter':
      return [`--delimiter ${quote(advice.separator)}, to divide each line there`];
    case 'puzzle-column':
      return [`--puzzle-column ${advice.column ?? 'C'}, to say which column holds the puzzles`];
    case 'header':
      return [`--header, if line ${advice.line} is a heading`];
    case 'clue':
      return [`--clue CLUE, to give them all one clue${map.length > 0 ? ', in place of the mappings' : ''}`, choices];
    case 'map':
      return ['--map "CATEGORY=CLUE" for each category, or --map "*=CLUE" for all the rest', choices];
    case 'simplify':
      return [`--simplify, which respells ${count(advice.puzzles, 'puzzle')}`];
    case 'skip-invalid':
      return ['--skip-invalid, to leave out the rows that are still refused'];
  }
}
