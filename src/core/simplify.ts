import { withoutAccents } from './letters.ts';

/**
 * The nearest spelling in plain letters and spaces, which never joins two words. Digits, symbols and other scripts are
 * left as they are, and so is a comma or colon between letters: that is a separator.
 */
export function simplify(text: string): string {
  return withoutAccents(text.replace(/['`´ʻʼ‘’‚]/g, ''))
    .replace(/(?<=[a-z])\(([a-z])\)/gi, '$1')
    .replace(/(?<=(?:^|[^a-z])[a-z])\.(?=[a-z](?![a-z]))/gi, '')
    .replace(/["“”„«»‹›.,:!?¡¿()…]+/g, (marks, at: number, whole: string) => {
      if (!/^[a-z]{2}$/i.test(whole.charAt(at - 1) + whole.charAt(at + marks.length))) return '';
      return /[,:]/.test(marks) ? marks : ' ';
    })
    .replace(/[-\u2010-\u2015\u2212/]/g, ' ')
    .replaceAll('&', ' AND ');
}
