// Reads the flags and the picture words' drawings. The build writes each as one line of JSON, followed by a PNG.
import { readAsset } from './assets.ts';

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

let flagFiles: Record<string, string> | undefined;
let emojiFiles: Record<string, string> | undefined;

/** A flag is found by its description, which is all that a board says about a covered row. */
export function readFlag(description: string): Picture {
  flagFiles ??= JSON.parse(readAsset('flags/index.json').toString());
  return readPicture(`flags/${flagFiles?.[description]}`);
}

/** Returns undefined for an emoji with no drawing, which a game saved by another release may have. */
export function readEmojiPicture(emoji: string): Picture | undefined {
  emojiFiles ??= JSON.parse(readAsset('pictures/index.json').toString());
  const file = emojiFiles?.[emoji];
  return typeof file === 'string' ? readPicture(`pictures/${file}`) : undefined;
}

function readPicture(path: string): Picture {
  const file = readAsset(path);
  const lineEnd = file.indexOf('\n');
  return { ...JSON.parse(file.toString('utf8', 0, lineEnd)), png: file.subarray(lineEnd + 1) };
}
