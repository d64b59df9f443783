import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Data that the build puts beside the bundle rather than in it, so that only the commands that use it load it. */
export function readBuilt(name: string): Buffer {
  return readFileSync(join(dirname(__filename), name));
}
