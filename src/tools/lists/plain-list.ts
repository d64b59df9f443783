import type { Problem } from '../../core/rules.ts';
import { quote } from '../../core/text/wording.ts';
import { isBlank } from '../csv/dialect.ts';
import { eachBatch, textProblem } from '../csv/rows.ts';
import { type Line, linesOf } from '../files/lines.ts';
import type { TextFile } from '../files/text-file.ts';
import { namesPuzzles } from './headings.ts';
import { isComment, sampleOf, sectionIn, unquoted } from './text-lines.ts';
import type { Layout, ListOptions, WordList } from './word-list.ts';

/** Each line whole. */
export function readPlainList(file: TextFile, { header }: Pick<ListOptions, 'header'>): WordList {
  const lines = [...linesOf(sampleOf(file.text))].filter(({ text }) => !isBlank(text));
  const first = lines.find(({ text }) => !isComment(text) && !labelIn(text));
  const known = first && namesPuzzles(unquoted(first.text)) ? first : undefined;
  const heading = header ? (known ?? lines[0]) : header === false ? undefined : known;
  const layout: Layout = { form: 'plain', titles: [], heading, firstRow: heading ? undefined : known, labels: [] };

  const each: WordList['each'] = (visit) => {
    let category = '';
    const visitLine = ({ number, text }: Line): void => {
      const problem = textProblem(text, file);
      const label = labelIn(text);
      if (label) category = label;
      else if (!isComment(text) && number !== heading?.number && (header || text !== heading?.text))
        visit({
          place: number,
          puzzle: problem ? '' : unquoted(text),
          category,
          hint: '',
          problem: problem ?? tabIn(text),
        });
    };
    return eachBatch(file, linesOf(file.text), (batch) => batch.forEach(visitLine));
  };
  return { layout, each };
}

/** With no cells to divide, `Animals:` can only be a label too. */
function labelIn(line: string): string | undefined {
  if (isComment(line)) return undefined;
  return sectionIn(line) ?? /^([^:]+):\s*$/.exec(line)?.[1]?.trim();
}

/** A tab is never part of a phrase, and would be shown as a space between two cells. */
function tabIn(line: string): Problem | undefined {
  if (!line.trim().includes('\t')) return undefined;
  return { code: 'extra-field', message: `${quote(line)} has a tab in it; keep one puzzle on each line` };
}
