import { clueKey } from '../../../core/clues.ts';
import { quote } from '../../../core/text/wording.ts';
import { eachClueEntry } from '../../set/clue-file.ts';
import type { Rule } from './rule.ts';

/** Warns of a clue code with the description of an earlier one, because a player could not tell the two apart. */
export const duplicateClue: Rule = {
  code: 'duplicate',
  create: ({ files: { clues: file }, report }) => ({
    async end() {
      if (!file) return;
      const firstCodes = new Map<string, number>();
      await eachClueEntry(file, ({ row, clue }) => {
        if (!clue) return;
        const [code, description] = clue;
        const first = firstCodes.get(clueKey(description));
        if (first === undefined) {
          firstCodes.set(clueKey(description), code);
          return;
        }
        const message = `${quote(description)} already describes clue ${first}; give clue ${code} its own description`;
        report(() => ({ file: file.path, line: row.line.number, number: null, message }));
      });
    },
  }),
};
