// Reads the flags and the picture words' drawings. The build writes each as one line of JSON, followed by a PNG.
import { readAsset, readJsonAsset } from './assets.ts';

export type Rgb = [red: number, green: number, blue: number];

export interface Picture {
  /** The PNG has a palette, one byte for each pixel, and no transparency. */
  png: Buffer;
  /** These are the picture's main colours, without the blends along its edges. */
  colours: Rgb[];
  /** These are the codes of the same colours among a terminal's 256. */
  of256: number[];
  /**
   * Only a flag has block characters that were fitted by the build. A key is a size, such as 15x5. A row is made of
   * runs like `ab▄12`: the foreground and background colours as letters from a, a character, and a count.
   */
  blocks?: Record<string, string[]>;
}

/** A flag is found by its description, which is all that a board says about a covered row. */
export function readFlag(description: string): Picture {
  return readPicture('flags', description) as Picture;
}

/** Returns undefined for an emoji with no drawing, which a game saved by another release may have. */
export function readEmojiPicture(emoji: string): Picture | undefined {
  return readPicture('pictures', emoji);
}

function readPicture(folder: string, name: string): Picture | undefined {
  const fileName = readJsonAsset<Record<string, unknown>>(`${folder}/index.json`)[name];
  if (typeof fileName !== 'string') return undefined;
  const file = readAsset(`${folder}/${fileName}`);
  const lineEnd = file.indexOf('\n');
  return { ...JSON.parse(file.toString('utf8', 0, lineEnd)), png: file.subarray(lineEnd + 1) };
}
