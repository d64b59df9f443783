import { clueKey } from '../../../core/clues.ts';
import { quote } from '../../../core/text/wording.ts';
import { parseClueLines } from '../../set/clue-file.ts';
import type { Rule } from './rule.ts';

/** Warns of a clue code with the description of an earlier one, because a player could not tell the two apart. */
export const duplicateClue: Rule = {
  code: 'duplicate',
  create: ({ clues: file }, report) => ({
    async end() {
      if (!file) return;
      const defined = (await parseClueLines(file)).lines.flatMap(({ line, clue }) => (clue ? { line, clue } : []));
      for (const { line, clue } of defined) {
        const [code, description] = clue;
        const first = defined.find((other) => clueKey(other.clue[1]) === clueKey(description))?.clue[0];
        const message = `${quote(description)} already describes clue ${first}; give clue ${code} its own description`;
        if (first !== code) report(() => ({ file: file.path, line: line.number, message }));
      }
    },
  }),
};
