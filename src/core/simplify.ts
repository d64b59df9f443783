import { withoutAccents } from './letters.ts';

/** The nearest spelling in plain letters and spaces. Digits, symbols and other scripts are left as they are. */
export function simplify(text: string): string {
  return withoutAccents(
    text
      .replace(/['"`´ʻʼ‘’‚“”„«»‹›.,:!?¡¿()…]/g, '')
      .replace(/[-\u2010-\u2015\u2212/]/g, ' ')
      .replaceAll('&', ' AND '),
  );
}
