// https://sw.kovidgoyal.net/kitty/graphics-protocol/
import { readFlagImage } from '../../tools/flags.ts';
import type { Size } from './blocks.ts';

/** Stretches the flag over these cells from the cursor, which stays put. `id` is 1 or more, and replaces its last use. */
export function kittyImage(flag: string, { columns, rows }: Size, id: number): string {
  const base64 = readFlagImage(flag).toString('base64');
  const chunks = base64.match(/.{1,4096}/g) ?? [];
  const show = `a=T,f=100,i=${id},p=1,c=${columns},r=${rows},C=1,`;
  return chunks.map((chunk, at) => command(`${at ? '' : show}m=${at < chunks.length - 1 ? 1 : 0}`, chunk)).join('');
}

/** Takes the image off the screen, and frees its data. */
export function kittyDelete(id: number): string {
  return command(`a=d,d=I,i=${id}`);
}

/** Without q=2 the terminal replies, and its reply would be read as a move. */
function command(keys: string, payload?: string): string {
  return `\x1b_G${keys},q=2${payload ? `;${payload}` : ''}\x1b\\`;
}
