// Commands in messages are quoted for the user's shell: cmd.exe on Windows, and a POSIX shell elsewhere.
import { sep } from 'node:path';

/** Holds the `--data` and `--encoding` that a suggested command needs, to read the same files as this command did. */
export interface SetLocation {
  data?: string;
  encoding?: string;
}

/** Writes a hangman command for a message, quoted so that it can be pasted into a shell. */
export function shellCommand(words: (string | number)[], { data, encoding }: SetLocation = {}): string {
  let command = 'hangman';
  for (const word of words) command += ` ${shellWord(String(word))}`;
  if (data !== undefined) command += ` --data ${shellWord(asOperand(data))}`;
  if (encoding !== undefined) command += ` --encoding ${shellWord(encoding)}`;
  return command;
}

/** Writes a path so that it cannot be mistaken for an option. */
export function asOperand(path: string): string {
  return path.startsWith('-') ? `./${path}` : path;
}

/** Quotes one word, unless it needs no quotes in any shell. */
export function shellWord(word: string): string {
  if (/^[\w./:-]+$/.test(word)) return word;
  return sep === '\\' ? quoteForWindows(word) : quoteForPosix(word);
}

/** Double quotes are used where they are safe, so that most commands look the same on every system. */
function quoteForPosix(word: string): string {
  return /["$`!]|\\\\|\\$/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

/**
 * cmd.exe knows only double quotes. Inside them, a quote is written twice, and so is each backslash before a quote.
 * It expands %NAME% even between quotes, so such percent signs are put outside them, and escaped with a caret.
 */
function quoteForWindows(word: string): string {
  const parts = /%.+%/.test(word) ? word.split('%') : [word];
  return parts.map((part) => `"${part.replace(/\\+(?="|$)/g, '$&$&').replaceAll('"', '""')}"`).join('^%');
}
