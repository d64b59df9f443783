import type { Atlas } from '../core/hidden-words/deal.ts';
import { readBuilt } from './built.ts';

export function readAtlas(): Atlas {
  return JSON.parse(readBuilt('atlas.json').toString());
}
