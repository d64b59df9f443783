// What a line or a cell looks like: a word, a title or a hint.

/** The words that stay in lower case in a title or a name. */
const MINOR_WORD =
  /^(an?|the|and|but|n?or|for|of|[io]n(to)?|to|at|by|as|is|up(on)?|over|from|with|d[aeiou]|l[ae]|v[ao]n)$/;

export function isFilled(cell: string): boolean {
  return cell.trim() !== '';
}

/** Whether the text has a letter of any script. The Unicode class is slow to compile, so ASCII is tried first. */
export function hasLetter(text: string): boolean {
  return /[A-Za-z]/.test(text) || (/[^ -~]/.test(text) && /\p{L}/u.test(text));
}

/** Numbers, dates and check boxes are no text. */
export function isText(cell: string): boolean {
  return hasLetter(cell) && !/^(true|false)$/i.test(cell);
}

export function countWords(text: string): number {
  return text.trim().split(/\s+/).length;
}

/** Whether the text ends as a sentence does, and not in an abbreviation such as "Inc." or "D.C.". */
export function hasFullStop(text: string): boolean {
  return /[^\s.A-Z]{3}\.\)?$/.test(text.trimEnd());
}

/** Whether the text begins as a dictionary's hints do: "a reply", "to run". */
export function startsLikeHint(text: string): boolean {
  return /^\s*(an?|the|to) \S/i.test(text);
}

export function startsWithCapital(text: string): boolean {
  const first = text.trimStart().charAt(0);
  return first !== first.toLowerCase();
}

export function startsInLowerCase(text: string): boolean {
  const first = text.trimStart().charAt(0);
  return first !== first.toUpperCase();
}

/** Whether no word is in lower case, except small ones in the middle. */
export function hasTitleCapitals(text: string): boolean {
  const words = text.trim().split(/[\s(),]+/);
  return words.every(
    (word, index) => !startsInLowerCase(word) || (index > 0 && index < words.length - 1 && MINOR_WORD.test(word)),
  );
}

/** Whether the text reads more like a hint than like a title or a heading: "a reply", "It hoots." or a longer phrase. */
export function readsLikeHint(text: string): boolean {
  const isLong = startsLikeHint(text) || countWords(text) >= (/[.!?]\s*$/.test(text) ? 2 : 4);
  return isLong && (!hasTitleCapitals(text) || (countWords(text) > 3 && hasFullStop(text)));
}

/** Whether the text is a hint that ends in a full stop. */
export function isSentence(text = ''): boolean {
  return /\.\s*$/.test(text) && readsLikeHint(text);
}
