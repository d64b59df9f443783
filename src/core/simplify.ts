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

/** The nearest spelling in plain letters and spaces. Digits, symbols and other scripts are left as they are. */
export function simplify(text: string): string {
  return text
    .replace(/['"`´ʻʼ‘’‚“”„«»‹›.,:!?¡¿()…]/g, '')
    .replace(/[-\u2010-\u2015\u2212/]/g, ' ')
    .replaceAll('&', ' AND ')
    .replace(/([a-z])[\u0300-\u036f]+/gi, '$1')
    .replace(/[À-ÖØ-öø-ɏəḀ-ỿﬀ-ﬆ]/g, plainLetters);
}

function plainLetters(letter: string): string {
  const base = letter
    .toUpperCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '');
  return SPELLED[base] ?? (/^[A-Z]+$/.test(base) ? base : letter);
}
