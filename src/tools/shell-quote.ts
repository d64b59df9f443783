/** What a command needs to be told to find the files that another has read. */
export interface SetLocation {
  data?: string;
  encoding?: string;
}

/** A command to advise, ready to paste into a shell. */
export function shellCommand(words: (string | number)[], { data, encoding }: SetLocation): string {
  const options = [
    ...(data === undefined ? [] : ['--data', asOperand(data)]),
    ...(encoding === undefined ? [] : ['--encoding', encoding]),
  ];
  return ['hangman', ...words, ...options].map((word) => shellWord(String(word))).join(' ');
}

/** A path that cannot be taken for an option. */
export function asOperand(path: string): string {
  return path.startsWith('-') ? `./${path}` : path;
}

/** Double quotes where they are enough, as they are the only kind that Windows knows. */
function shellWord(word: string): string {
  if (/^[\w./:-]+$/.test(word)) return word;
  return /["$`!]|\\\\|\\$/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}
