// Lists in which one entry takes several lines: a word above its definition, or lines such as `term: owl`.
import { textProblem } from '../../csv/rows.ts';
import type { Line } from '../../files/lines.ts';
import type { TextFile } from '../../files/text-file.ts';
import { furtherRoleOf, mainRoleOf, namesPuzzlesInAnyLanguage } from '../headings.ts';
import { countWords, isDefinition, isSentence, nearlyAll } from '../measures.ts';
import type { Row, Source } from '../word-list.ts';
import { categoryIn, filledLines, isComment, makeRow, sampleLines, unquote } from './lines.ts';
import { findMark } from './marks.ts';

const KEY_AND_VALUE = /^\s*([^\s:=,;][^:=,;\t]{0,19}?)\s*[:=]\s*(.*)$/;

function isWord(line: string | undefined): boolean {
  return line !== undefined && !isSentence(line.replace(/^\s*\d+[.)]/, '')) && !/[\t|]|[,;](?! )/.test(line.trim());
}

/** Whether nearly every line is a short one above a sentence, or such a sentence. One line may be a title. */
export function alternates(lines: string[]): boolean {
  const hints = lines.filter((line, index) => index > 0 && isWord(lines[index - 1]) && isDefinition(line));
  // Two or three long phrases can fall between short ones by chance, so they must look more like definitions.
  const isEnough =
    hints.length > 3 || (hints.length > 1 && hints.every((line) => /[.!?]\s*$/.test(line) || countWords(line) > 4));
  return isEnough && hints.length * 2 >= (lines.length - 1) * 0.85;
}

export function readPairs(file: TextFile): Source {
  const sample = sampleLines(file.text);
  // Where sentences show which lines are hints, a missing or extra line does not shift the pairs below it.
  const isSelfEvident = alternates(sample);
  const mark = findMark(sample.filter((line, index) => (isSelfEvident ? isWord(line) : index % 2 === 0))) ?? /^/;

  function* rows(): Generator<Row> {
    const lines = [...filledLines(file.text)];
    const textAt = (index: number): string | undefined => lines[index]?.text;
    let isFirst = true;
    for (let at = 0; at < lines.length; at++) {
      const { number: place, text } = lines[at] as Line;
      const row = makeRow(place, text, [unquote(text.replace(mark, '').replace(/:\s*$/, ''))], undefined, true);
      const category = categoryIn(text);
      if (isComment(text)) row.label = 'comment';
      else if (category) Object.assign(row, { label: 'category', category });
      else if (isSelfEvident && isDefinition(text) && (/[.!?]\s*$/.test(text) || !isDefinition(textAt(at + 1))))
        row.label = 'other';
      else if (isSelfEvident && isWord(textAt(at + 1)) && isDefinition(textAt(at + 2)))
        row.label = isFirst ? 'title' : undefined;
      else if (at + 1 < lines.length && !categoryIn(textAt(at + 1) ?? '')) {
        const hint = textAt(++at) ?? '';
        row.cells.push(unquote(hint.replace(/^\s*[-–—:*]\s/, '')));
        row.problem = textProblem(hint, file);
      }
      isFirst &&= row.label !== undefined;
      row.problem ??= textProblem(text, file);
      yield row;
    }
  }
  return {
    format: 'pairs of lines, each a puzzle and its hint',
    tables: [{ kind: 'labelled', rows }],
    options: { pairs: true },
  };
}

/** Reads lines such as `term: owl` and `def: Night bird` as records, with the keys as their headings. */
export function readKeyedLines(file: TextFile): Source | undefined {
  const sample = sampleLines(file.text);
  // Beside other letters, Q and A would be an index: `a: ant`, `b: bee`.
  const isQuiz = sample.every((line) => /^\s*[QA]\s*:/i.test(line));
  const keyOf = (line: string): string => {
    const key = KEY_AND_VALUE.exec(line.slice(0, 100))?.[1]?.toLowerCase() ?? '';
    return isQuiz && key.length === 1 ? (key === 'q' ? 'question' : 'answer') : key;
  };
  const keys = sample.map(keyOf);
  const heading = [...new Set(keys)].filter((key) => key && keys.indexOf(key) !== keys.lastIndexOf(key));
  const puzzleKey = heading.find(namesPuzzlesInAnyLanguage);
  const namesClues = (key: string): boolean =>
    !namesPuzzlesInAnyLanguage(key) && Boolean(mainRoleOf(key) ?? furtherRoleOf(key));
  if (!puzzleKey || !heading.some(namesClues) || !nearlyAll(keys, (key) => heading.includes(key))) return undefined;

  function* rows(): Generator<Row> {
    let record: Row | undefined;
    for (const { number: place, text } of filledLines(file.text)) {
      const column = heading.indexOf(keyOf(text));
      if (column < 0) {
        yield { place, text, cells: [text], label: 'other' };
        continue;
      }
      if (!record || column === 0 || record.cells[column]) {
        if (record) yield record;
        record = makeRow(
          place,
          text,
          heading.map(() => ''),
        );
      }
      record.cells[column] = unquote(text.slice(text.search(/[:=]/) + 1));
      record.problem ??= textProblem(text, file);
    }
    if (record) yield record;
  }
  const tables = [{ kind: 'labelled' as const, rows, heading, keyed: true }];
  return { format: 'lines of keys and values', tables, options: { puzzleColumn: puzzleKey } };
}
