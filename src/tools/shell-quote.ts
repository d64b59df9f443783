// Commands in messages are quoted for the user's shell: cmd.exe on Windows, and a POSIX shell elsewhere.
import { sep } from 'node:path';

/** Holds the `--data` and `--encoding` that a suggested command needs, to read the same files as this command did. */
export interface SetLocation {
  data?: string;
  encoding?: string;
}

/** Writes a hangman command for a message, quoted so that it can be pasted into a shell. */
export function shellCommand(words: (string | number)[], { data, encoding }: SetLocation = {}): string {
  const all = ['hangman', ...words.map(String), ...toArguments({ data: data && asOperand(data), encoding })];
  return all.map(shellWord).join(' ');
}

/** Writes options as the arguments of a command. Those that are undefined are left out. */
export function toArguments(options: Record<string, string | number | boolean | undefined>): string[] {
  return Object.entries(options).flatMap(([property, value]) => {
    const name = property.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    if (value === undefined) return [];
    if (typeof value === 'boolean') return `--${value ? '' : 'no-'}${name}`;
    // A value that starts with a dash would be read as another option, unless an equals sign joins it to its own.
    return String(value).startsWith('-') ? `--${name}=${value}` : [`--${name}`, String(value)];
  });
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
