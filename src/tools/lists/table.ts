import { usedWidth } from '../csv/rows.ts';
import { chooseColumns } from './columns.ts';
import { eachItem } from './items.ts';
import type { Division } from './separator.ts';
import type { ListFile } from './source.ts';
import { spillCheck } from './spill.ts';
import { eachBodyRow } from './table-body.ts';
import { sampleRows } from './table-rows.ts';
import { findTop } from './table-top.ts';
import { sectionIn } from './text-lines.ts';
import type { Grid, Layout, ListOptions, WordList } from './word-list.ts';

export function readTable(file: ListFile, division: Division, options: ListOptions): WordList {
  const { separator } = division;
  const sample = sampleRows(file, separator);
  const top = findTop(sample, division, options);
  const { heading, titles, body } = top;
  const first = heading ?? body[0];
  const grid: Grid = {
    where: `${file.path}:${first?.line.number}`,
    heading: heading?.fields,
    rows: body.map(({ fields }) => fields).filter((fields) => usedWidth(fields) > 0),
    width: heading ? usedWidth(heading.fields) : top.width,
    sectioned: sample.some(({ line }) => sectionIn(line.text)),
  };
  const columns = options.byColumn ? undefined : chooseColumns(grid, options);
  const layout: Layout = {
    form: 'table',
    isSet: file.isSet,
    separator,
    titles: titles.map(({ line }) => line),
    heading: heading?.line,
    guessed: top.guessed,
    firstRow: heading || file.isSet || options.header !== undefined ? undefined : first?.line,
    columns,
    sectioned: grid.sectioned,
    labels: first?.fields ?? [],
  };

  const spill = spillCheck(top, columns, options);
  const each: WordList['each'] = (visit) =>
    eachItem(grid, columns, visit, (take) =>
      eachBodyRow(file, top, options, (row, section) =>
        take(row.line.number, row.fields, section, row.problem ?? spill(row)),
      ),
    );
  return { layout, each };
}
