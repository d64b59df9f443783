import { count } from '../../../core/text/wording.ts';
import { parseLast, RESET_REMEDY } from '../../set/last-file.ts';
import type { Rule } from './rule.ts';

/** Warns when LastPuzz.dat holds a higher number than the set has records. */
export const lastOutOfRange: Rule = {
  code: 'last-out-of-range',
  create: ({ puzzles, last }, report) => ({
    async end(records) {
      const played = last && (await parseLast(last));
      if (!puzzles || !played || played.last <= records) return;
      const message = `${played.last} is past the set's ${count(records, 'record')}, so play starts again from 1`;
      report(() => ({ file: played.file.path, line: played.line, message, remedy: RESET_REMEDY }));
    },
  }),
};
