/** Holds the `--data` and `--encoding` that a suggested command needs, to read the same files as this command did. */
export interface SetLocation {
  data?: string;
  encoding?: string;
}

/** Writes a hangman command for a message, quoted so that it can be pasted into a shell. */
export function shellCommand(words: (string | number)[], { data, encoding }: SetLocation): string {
  const options = [
    ...(data === undefined ? [] : ['--data', asOperand(data)]),
    ...(encoding === undefined ? [] : ['--encoding', encoding]),
  ];
  return ['hangman', ...words, ...options].map((word) => shellWord(String(word))).join(' ');
}

/** Writes a path so that it cannot be mistaken for an option. */
export function asOperand(path: string): string {
  return path.startsWith('-') ? `./${path}` : path;
}

/** Quotes one word for a shell. Double quotes are preferred, because they are the only kind that cmd.exe knows. */
export function shellWord(word: string): string {
  if (/^[\w./:-]+$/.test(word)) return word;
  return /["$`!]|\\\\|\\$/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}
