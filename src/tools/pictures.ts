import { readAsset } from './assets.ts';

export type Rgb = [red: number, green: number, blue: number];

export interface FlagBlocks {
  colours: Rgb[];
  /** The same colours, among a terminal's 256. */
  of256: number[];
  /** By size, as in 15x5. A row is runs like `ab▄12`: ink and paper as letters from a, a character, and how many. */
  pictures: Record<string, string[]>;
}

let files: Record<string, string> | undefined;

/** A flag is known by its description, which is all that a board says about a covered row. */
export function readFlagBlocks(flag: string): FlagBlocks {
  const file = readFlag(flag);
  return JSON.parse(file.toString('utf8', 0, file.indexOf('\n')));
}

/** A PNG with a palette, a byte to a pixel, and no transparency. */
export function readFlagImage(flag: string): Buffer {
  const file = readFlag(flag);
  return file.subarray(file.indexOf('\n') + 1);
}

function readFlag(flag: string): Buffer {
  files ??= JSON.parse(readAsset('flags/index.json').toString());
  return readAsset(`flags/${files?.[flag]}`);
}
