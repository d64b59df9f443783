import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Atlas } from '../core/hidden-words/grid.ts';

/** Data that the build puts beside the bundle rather than in it, so that only the commands that use it load it. */
export function readAsset(name: string): Buffer {
  return readFileSync(join(dirname(__filename), name));
}

export function readAtlas(): Atlas {
  return JSON.parse(readAsset('atlas.json').toString());
}
