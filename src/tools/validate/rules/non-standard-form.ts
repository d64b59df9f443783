import { UNDECODED } from '../../files/text-file.ts';
import { remedyOnFiles } from '../../set/problem.ts';
import { standardForm } from '../standard-form.ts';
import type { Rule } from './rule.ts';

/** Warns of a puzzle file or a clue file that `--fix` would change. */
export const nonStandardForm: Rule = {
  code: 'non-standard-form',
  option: 'strict',
  create: (files, report) => ({
    async end() {
      for (const kind of ['puzzles', 'clues'] as const) {
        const file = files[kind];
        // A merge conflict has its own error, and --fix refuses a file that does not decode.
        if (!file?.bytes || file.conflicts?.length || file.text.includes(UNDECODED)) continue;
        if (file.bytes.equals(Buffer.from((await standardForm(file, kind)).text))) continue;
        const remedy = remedyOnFiles('rewrite it with', ['validate', '--fix'], [file]);
        report(() => ({ file: file.path, message: 'the file is not in standard form', remedy }));
      }
    },
  }),
};
