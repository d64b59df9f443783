import { stripVTControlCharacters } from 'node:util';
import { expect } from 'vitest';
import { widthOf } from '../../src/cli/screens/text.ts';

export function sceneFor({ board, ...reply }, rest = {}) {
  const offer = 'Type a letter or the answer, or hint, resume, help or quit.';
  return { board, reply, score: 'Won 12, lost 10, streak 11', notes: [], offer, ...rest };
}

/** Checks that the frame neither wraps nor scrolls. Returns its text without colour. */
export function fitted({ lines, aside = '' }, { columns, rows }) {
  const text = [...lines, aside].map(stripVTControlCharacters).join('\n');
  expect(lines.length, text).toBeLessThanOrEqual(rows);
  expect(Math.max(...lines.map(widthOf)), text).toBeLessThanOrEqual(columns);
  return text;
}
