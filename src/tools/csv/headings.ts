export function isPuzzleHeading(field: string): boolean {
  return /^\s*(puzzle|phrase|word)\s*$/i.test(field);
}

export function isClueHeading(field: string): boolean {
  return /^\s*(clue([\s_-]*code)?|code|category)\s*$/i.test(field);
}

/** Whether a row names both of a puzzle's columns, in any order. */
export function namesBothColumns(fields: string[]): boolean {
  return fields.some(isPuzzleHeading) && fields.some(isClueHeading);
}
