import { readAsset } from './assets.ts';

export type Rgb = [red: number, green: number, blue: number];

export interface FlagBlocks {
  colours: Rgb[];
  /** These are the codes of the same colours among a terminal's 256. */
  of256: number[];
  /** A key is a size, such as 15x5. A row is made of runs like `ab▄12`: two colours as letters, a character, a count. */
  pictures: Record<string, string[]>;
}

let files: Record<string, string> | undefined;

/** A flag is known by its description, which is all that a board says about a covered row. */
export function readFlagBlocks(flag: string): FlagBlocks {
  const file = readFlag(flag);
  return JSON.parse(file.toString('utf8', 0, file.indexOf('\n')));
}

/** Returns a PNG that has a palette, one byte for each pixel, and no transparency. */
export function readFlagImage(flag: string): Buffer {
  const file = readFlag(flag);
  return file.subarray(file.indexOf('\n') + 1);
}

function readFlag(flag: string): Buffer {
  files ??= JSON.parse(readAsset('flags/index.json').toString());
  return readAsset(`flags/${files?.[flag]}`);
}
