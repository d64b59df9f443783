import { count } from '../../../core/text/wording.ts';
import { parseLast, resetRemedy } from '../../set/last-file.ts';
import type { Rule } from './rule.ts';

/** Warns when LastPuzz.dat holds a higher number than the set has records. */
export const lastOutOfRange: Rule = {
  code: 'last-out-of-range',
  create: ({ files: { puzzles, last }, location, report }) => ({
    async end(records) {
      const played = last && (await parseLast(last));
      if (!puzzles || !played || played.last <= records) return;
      report(() => ({
        file: played.file.path,
        line: played.line,
        number: null,
        message: `${played.last} is past the set's ${count(records, 'record')}, so play starts again from 1`,
        remedy: resetRemedy(location),
      }));
    },
  }),
};
