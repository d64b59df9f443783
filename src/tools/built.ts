import { readFileSync } from 'node:fs';

/** Data that the build puts beside the bundle rather than in it, so that only the commands that use it load it. */
export function readBuilt(name: string): Buffer {
  return readFileSync(new URL(name, import.meta.url));
}
