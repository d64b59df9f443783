/** A layout is judged on this much of a file: some thousands of lines. */
export const SAMPLE_CHARACTERS = 100_000;

export const MOST_TITLES = 10;

export function sampleOf(text: string): string {
  return text.slice(0, SAMPLE_CHARACTERS);
}

export function isComment(line: string): boolean {
  return line.includes('#') && /^\s*"?#/.test(line);
}

/** The category that a line such as `[Animals]` gives to those below it. A spreadsheet may quote and pad it. */
export function sectionIn(line: string): string | undefined {
  if (!line.includes('[')) return undefined;
  return /^\s*"?\[([^[\]]+)\]"?[\s,;|]*$/.exec(line)?.[1]?.trim();
}

/** A spreadsheet quotes a cell that holds a comma, even in a sheet of one column. */
export function unquoted(cell: string): string {
  const text = cell.trim();
  return text[0] === '"' && /^"[^"]*(""[^"]*)*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text;
}
