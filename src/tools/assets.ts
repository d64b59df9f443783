import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Atlas } from '../core/hidden-words/grid.ts';

/** Reads a data file that the build put beside the bundle, so that only the commands that need it load it. */
export function readAsset(name: string): Buffer {
  return readFileSync(join(dirname(__filename), name));
}

export function readGzippedAsset(name: string): Buffer {
  // A static import would load zlib for every command.
  const { gunzipSync }: typeof import('node:zlib') = require('node:zlib');
  return gunzipSync(readAsset(name), { chunkSize: 2 ** 23 });
}

export function readAtlas(): Atlas {
  return JSON.parse(readAsset('atlas.json').toString());
}
