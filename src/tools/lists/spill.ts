import type { Problem } from '../../core/rules.ts';
import { quote } from '../../core/text/wording.ts';
import { type Row, usedWidth } from '../csv/rows.ts';
import { mostly } from './measures.ts';
import type { Top } from './table-top.ts';
import type { Columns, ListOptions } from './word-list.ts';

const ADVICE = 'quote a cell that holds a separator';

/** Text where a table has no column may be the rest of a puzzle: `PARIS, TEXAS` must never arrive as `PARIS`. */
export function spillCheck(
  { heading, body, width, separator }: Top,
  columns: Columns | undefined,
  { isClue }: ListOptions,
): (row: Row) => Problem | undefined {
  const { puzzle = 0, category = -1, hint = -1 } = columns ?? {};
  const usual = heading?.fields.length ?? width;
  const inUse = columns ? Math.max(puzzle, category, hint) + 1 : usual;
  const widest = Math.max(usual, heading ? 0 : (body[0]?.fields.length ?? 0));
  const unheaded = (heading?.fields ?? []).flatMap((name, at) =>
    name || at <= puzzle || at === category || at === hint ? [] : at,
  );
  const spaced = mostly(body, ({ line }) => line.text.includes(`${separator} `));
  return ({ line, fields }) => {
    const wide = fields.length > usual;
    if (!wide && !unheaded.some((at) => fields[at])) return undefined;
    // A clue in its place shows that nothing before it has moved.
    const anchored = category > puzzle && isClue(fields[category] ?? '');
    // Empty cells at the end are harmless, unless they were pushed there: "PARIS, TEXAS," has no clue.
    const pushed =
      !anchored && !spaced && usedWidth(fields) > puzzle + 1 && line.text.includes(`${fields[puzzle]}${separator} `);
    const fits = fields.length <= widest || usedWidth(fields) <= inUse;
    if (wide ? fits && !pushed : anchored) return undefined;
    const cause = wide ? `${fields.length} cells, and the table ${usual}` : 'text under no heading';
    return { code: 'extra-field', message: `${quote(line.text)} has ${cause}; ${ADVICE}` };
  };
}
