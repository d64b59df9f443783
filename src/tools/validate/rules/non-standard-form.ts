import type { RowKind } from '../../csv/dialect.ts';
import { type TextFile, UNDECODED } from '../../files/text-file.ts';
import { fixRemedy } from '../remedies.ts';
import { standardForm } from '../standard-form.ts';
import type { Rule } from './rule.ts';

/** Warns of a puzzle file or a clue file that `--fix` would change. */
export const nonStandardForm: Rule = {
  code: 'non-standard-form',
  option: 'strict',
  create: ({ files, report }) => ({
    async end() {
      for (const kind of ['puzzles', 'clues'] as const) {
        const file = files[kind];
        if (!file || file.conflicts?.length || files.wereFixed) continue;
        if (!(await fixWouldChange(file, kind))) continue;
        report(() => ({
          file: file.path,
          line: null,
          number: null,
          message: 'the file is not in standard form',
          remedy: fixRemedy('rewrite it with', [file.path], file.encoding),
        }));
      }
    },
  }),
};

async function fixWouldChange(file: TextFile, kind: RowKind): Promise<boolean> {
  // --fix refuses a file that does not decode, so it would not change one.
  if (!file.bytes || file.text.includes(UNDECODED)) return false;
  return !file.bytes.equals(Buffer.from((await standardForm(file, kind)).text));
}
