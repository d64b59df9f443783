import { isUtf8 } from 'node:buffer';
import { CannotRun } from '../../core/errors.ts';
import { lineNumberAt } from './lines.ts';
import { type TextFile, UNDECODED } from './text-file.ts';

export interface Change {
  file: TextFile;
  text: string;
}

/** A change that carries a file's old lines over, which is safe only if they were decoded rightly. */
export function edit(file: TextFile, text: string): Change {
  const { path, bytes } = file;
  if (file.text.includes(UNDECODED)) {
    const line = lineNumberAt(file.text, file.text.indexOf(UNDECODED));
    throw new CannotRun(
      `${path}:${line}: this line is not ${file.encoding ?? 'UTF-8'} text, and rewriting the file would damage it; ` +
        'save the file as UTF-8, or convert it with: hangman validate --fix --encoding windows-1252',
    );
  }
  if (file.encoding && bytes && isUtf8(bytes) && !bytes.includes(0) && !bytes.toString().endsWith(file.text)) {
    throw new CannotRun(
      `${path} is UTF-8 already, and rewriting it as ${file.encoding} would damage it; leave out --encoding`,
    );
  }
  return { file, text };
}
