// What the rules about dividing lines are given, and what they give back.
import { hasTitleWords } from '../headings.ts';
import { standsApart } from '../measures.ts';
import type { Answer, Division, Row } from '../word-list.ts';

export interface TextSample {
  /** The first rows, without the comments and categories. */
  rows: Row[];
  /** Their lines, without a title at the top. The separators inside quotes are masked. */
  lines: string[];
  /** The lines had bullets or numbers. */
  areItems: boolean;
  isCsv: boolean;
}

/** A division that a rule finds. If it is not sure, those of the later rules are offered as well. */
export type Finding = Answer<Division> & { isSure: boolean };

export function sampleText(path: string, all: Row[], areItems: boolean): TextSample {
  const rows = all.filter(({ line, label }) => line !== undefined && !label);
  const quoted = /(?<=(?:^|[\t;,|:]) ?)"[^"]*(?:""[^"]*)*"(?= *(?:$|[\t;,|:]))|"[^"\n]*"/gm;
  const masked = rows
    .map(({ line = '' }) => line.trimStart())
    .join('\n')
    .replace(quoted, (cell) => cell.replace(/[^\p{L}\d" ]/gu, '.'))
    // Marks that hug a word, as in `The ==otter== swims`, are markup and divide nothing.
    .replace(/(?<!\S)(==|~~|\*\*|__)(\S.{0,60}?)\1/g, '$2');
  const hasTitle =
    rows.length > 1 &&
    (hasTitleWords(rows[0]?.text ?? '') || Boolean(rows[0]?.text.includes('___')) || standsApart(rows));
  return { rows, lines: masked.split('\n').slice(Number(hasTitle)), areItems, isCsv: /\.csv$/i.test(path) };
}
