// spelling.txt, beside a puzzle file, lists words that `validate --spelling` must accept. It is never written.
import { dirname } from 'node:path';
import { CannotRun } from '../../core/errors.ts';
import { simplify } from '../../core/text/letters.ts';
import { lineNumberAt } from '../files/lines.ts';
import { ENCODING_ADVICE, type ReadOptions, readTextFile, UNDECODED } from '../files/text-file.ts';
import { pathIn } from '../set/data-folder.ts';

/** Returns the words as a puzzle would spell them, so that "O'Brien" gives OBRIEN. A missing file has no words. */
export async function readKnownWords(puzzlePath: string, reading: ReadOptions): Promise<string[]> {
  const file = await readTextFile(pathIn(dirname(puzzlePath), 'spelling.txt'), reading);
  const damage = file.text.indexOf(UNDECODED);
  if (damage >= 0) {
    const place = `${file.path}:${lineNumberAt(file.text, damage)}`;
    throw new CannotRun(`${place}: this line is not ${file.encoding ?? 'UTF-8'} text; ${ENCODING_ADVICE}`);
  }
  // A # starts a comment. Commas and other separators divide words, as spaces do.
  const words = simplify(file.text.replace(/#.*/g, '')).toUpperCase();
  return words.match(/[A-Z]+/g) ?? [];
}
