import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Atlas } from '../core/hidden-words/grid.ts';

/** Reads a data file that the build put beside the bundle, so that only the commands that need it load it. */
export function readAsset(name: string): Buffer {
  return readFileSync(join(dirname(__filename), name));
}

export function readAtlas(): Atlas {
  return JSON.parse(readAsset('atlas.json').toString());
}
