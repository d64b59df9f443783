// Plain spellings of Latin text. What belongs to one language's alphabet is in alphabet.ts.

/** Latin letters that Unicode does not decompose into a plain letter and marks. */
const SPELLED: Record<string, string> = {
  Æ: 'AE',
  Ð: 'D',
  Đ: 'D',
  Ə: 'E',
  Ħ: 'H',
  Ł: 'L',
  Ŋ: 'NG',
  Ø: 'O',
  Œ: 'OE',
  ẞ: 'SS',
  Þ: 'TH',
  Ŧ: 'T',
};

/** Spells accented Latin letters in A to Z, and leaves everything else as it is. */
export function withoutAccents(text: string): string {
  return text.replace(/([a-z])[\u0300-\u036f]+/gi, '$1').replace(/([À-ÖØ-öø-ɏəḀ-ỿﬀ-ﬆ])[\u0300-\u036f]*/g, plainLetters);
}

function plainLetters(whole: string, letter: string): string {
  const base = letter
    .toUpperCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '');
  return SPELLED[base] ?? (/^[A-Z]+$/.test(base) ? base : whole);
}

export function withPlainApostrophes(text: string): string {
  return text.replace(/[`´ʻʼ‘’′]/g, "'");
}

/** Splits text into cells, one for each character that a reader sees. A combining accent stays with its letter. */
export function cellsOf(text: string): string[] {
  if (!/[\u0300-\u036f]/.test(text)) return text.split('');
  return text.match(/.[\u0300-\u036f]*/gs) ?? [];
}

/**
 * Respells text in A to Z and spaces, as `--simplify` does. It never joins two words. It leaves digits, symbols and other
 * scripts as they are, and also some marks between letters: a comma or a colon is probably a separator, and the ! of
 * P!nk stands for a letter.
 */
export function simplify(text: string): string {
  return withoutAccents(text.replace(/['`´ʻʼ‘’‚]/g, ''))
    .replace(/(?<=[a-z])\(([a-z])\)/gi, '$1')
    .replace(/(?<=(?:^|[^a-z])[a-z])\.(?=[a-z](?![a-z]))/gi, '')
    .replace(/["“”„«»‹›.,:!?¡¿()…]+/g, (marks, at: number, whole: string) => {
      if (!/^[a-z]{2}$/i.test(whole.charAt(at - 1) + whole.charAt(at + marks.length))) return '';
      return /[,:!?¡¿]/.test(marks) ? marks : ' ';
    })
    .replace(/[-\u2010-\u2015\u2212/]/g, ' ')
    .replaceAll('&', ' AND ');
}
