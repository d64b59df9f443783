import { atlas } from './games.ts';

export const flagOf = (name) => atlas.countries.find((country) => country.name === name).flag;
