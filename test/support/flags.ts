import { readFileSync } from 'node:fs';
import { atlas } from './games.ts';

/** Stands in for `src/tools/built.ts`, which looks beside the bundle. */
export const readBuilt = (name) => readFileSync(new URL(`../../dist/${name}`, import.meta.url));

export const flagOf = (name) => atlas.countries.find((country) => country.name === name).flag;
