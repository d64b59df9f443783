import { STANDARD_CLUES } from '../../core/clues.ts';
import { type Cells, dialectOf, formatRows, isBlank, keepSeparator, type RowKind } from '../csv/dialect.ts';
import { endOfBody, type Line, linesOf } from '../files/lines.ts';
import type { TextFile } from '../files/text-file.ts';
import { parseClueLines } from '../set/clue-file.ts';
import { eachEntry, recordCells } from '../set/puzzle-file.ts';
import { StandardEntry } from '../set/standard-lines.ts';

interface Rows {
  texts: string[];
  /** Holds the good rows that may need rewriting, by their index in `texts`. */
  good: Map<number, Cells>;
  firstBad?: { index: number; line: Line };
}

/** Returns the text that `--fix` writes: good rows in standard form, bad rows as they were, and no other lines. */
export async function standardForm(file: TextFile, kind: RowKind): Promise<{ text: string; rewritten: number }> {
  const { texts, good, firstBad } = await readRows(file, kind);
  // A bad line would be read differently with another separator, so the file gets commas only when no line is bad.
  const original = dialectOf(file.text, kind);
  const dialect = firstBad ? original : { ...original, separator: ',' };
  const formatted = formatRows([...good.values()], dialect).split(dialect.lineEnding);
  let rewritten = 0;
  [...good.keys()].forEach((index, order) => {
    if (texts[index] !== formatted[order]) rewritten++;
    texts[index] = formatted[order] as string;
  });
  const above = firstBad?.index === 0 ? await linesToKeepAbove(firstBad.line, file, kind) : [];
  const text = keepSeparator(above.concat(texts, '').join(dialect.lineEnding), dialect, kind);
  if (endOfBody(text) === text.length) return { text, rewritten };
  // The empty rows below a Ctrl-Z were dropped, so that it now ends the file. A second pass drops it too.
  const again = await standardForm({ ...file, text }, kind);
  return { text: again.text, rewritten: rewritten + again.rewritten };
}

async function readRows(file: TextFile, kind: RowKind): Promise<Rows> {
  const rows: Rows = { texts: [], good: new Map() };
  const take = (line: Line, cells: Cells | undefined): void => {
    const index = rows.texts.push(line.text) - 1;
    if (cells) rows.good.set(index, cells);
    else rows.firstBad ??= { index, line };
  };
  if (kind === 'clues') for (const { line, clue } of (await parseClueLines(file)).lines) take(line, clue);
  else {
    await eachEntry(file, STANDARD_CLUES, (entry) => {
      if (entry instanceof StandardEntry) rows.texts.push(entry.lineText);
      else take(entry.row.line, entry.record && recordCells(entry.record));
    });
  }
  return rows;
}

/** A bad line such as a second heading would stop being a record if it came first, so the lines above it are kept. */
async function linesToKeepAbove(first: Line, file: TextFile, kind: RowKind): Promise<string[]> {
  if ((await readRows({ path: file.path, text: first.text }, kind)).texts.length > 0) return [];
  return Array.from(linesOf(file.text.slice(0, first.start)), ({ text }) => text).filter((text) => !isBlank(text));
}
