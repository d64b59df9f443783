import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Reads a data file that the build put beside the bundle, so that only the commands that need it load it. */
export function readAsset(name: string): Buffer {
  return readFileSync(join(dirname(__filename), name));
}

export function readGzippedAsset(name: string): Buffer {
  // A static import would load zlib for every command.
  const { gunzipSync }: typeof import('node:zlib') = require('node:zlib');
  return gunzipSync(readAsset(name), { chunkSize: 2 ** 23 });
}

const parsed = new Map<string, unknown>();

/** Each file is read and parsed only once, so callers must not change the result. */
export function readJsonAsset<Content>(name: string): Content {
  if (!parsed.has(name)) parsed.set(name, JSON.parse(readAsset(name).toString()));
  return parsed.get(name) as Content;
}
