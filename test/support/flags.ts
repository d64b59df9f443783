import { readFlag } from '../../src/tools/pictures.ts';
import { atlas } from './games.ts';

export const flagOf = (name) => readFlag(atlas.countries.find((country) => country.name === name).flag);
