// What the rules about dividing lines are given, and what they give back.
import { LONGEST_LINE } from '../../../core/rules.ts';
import { hasTitleWords } from '../headings.ts';
import { standsApart } from '../measures.ts';
import type { Answer, Division, Row } from '../word-list.ts';

export interface TextSample {
  path: string;
  firstLine: string;
  /** The first rows, without the comments and categories. */
  rows: Row[];
  /** Their lines, with full stops for the separators inside quotes. */
  lines: string[];
  /** The same without a first line that looks like a title. */
  body: string[];
  /** The lines had bullets or numbers. */
  areItems: boolean;
}

/** The divisions that a rule finds. If it is not sure of them, those of the later rules are offered as well. */
export interface Finding {
  answers: Answer<Division>[];
  isSure: boolean;
}

export type DivisionRule = (sample: TextSample) => Finding | undefined | false;

export function sampleText(path: string, all: Row[], areItems: boolean): TextSample {
  const rows = all.filter(({ line, label }) => line !== undefined && !label);
  const quoted = /(?<=(?:^|[\t;,|:]) ?)"[^"]*(?:""[^"]*)*"(?= *(?:$|[\t;,|:]))|"[^"\n]*"/gm;
  const joined = rows.map(({ line = '' }) => line.slice(0, LONGEST_LINE)).join('\n');
  const masked = joined.replace(quoted, (cell) => cell.replace(/[^\p{L}\d" ]/gu, '.'));
  // Marks that hug a word, as in `The ==otter== swims`, are markup and divide nothing.
  const lines = rows.length > 0 ? masked.replace(/(?<!\S)(==|~~|\*\*|__)(\S.{0,60}?)\1/g, '$2').split('\n') : [];
  const isTitle = hasTitleWords(lines[0] ?? '') || rows[0]?.text.includes('___') || standsApart(rows);
  return {
    path,
    firstLine: all[0]?.text ?? '',
    rows,
    lines,
    body: lines.length > 1 && isTitle ? lines.slice(1) : lines,
    areItems,
  };
}
