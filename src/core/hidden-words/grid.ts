import { CannotRun } from '../errors.ts';
import { draw, pick, type Random } from '../random.ts';
import { quote } from '../wording.ts';
import { type Candidates, crossings, GRID_WIDTH } from './candidates.ts';
import type { Country } from './countries.ts';

export interface Grid {
  word: string;
  /** Cells count from 0. */
  column: number;
  rows: { country: Country; start: number }[];
}

/** Hides a word down one column, with a different country across each row, and centres the whole. */
export function layOut(word: string, candidates: Candidates, random: Random): Grid {
  // A row with as many choices as there are rows can always be served, so more would never be tried.
  const choices = [...word].map((letter) =>
    draw(candidates.get(letter) ?? [], word.length, random).map(({ country }) => country),
  );
  const crossed = match(choices, word).map((country, row) => ({
    country,
    before: pick(crossings(country.name, word.charAt(row)), random),
  }));
  const left = Math.max(...crossed.map(({ before }) => before));
  const right = Math.max(...crossed.map(({ country, before }) => country.name.length - before));
  const column = left + Math.floor((GRID_WIDTH - left - right) / 2);
  return { word, column, rows: crossed.map(({ country, before }) => ({ country, start: column - before })) };
}

/** Bipartite matching. Unlike retrying, it always ends, and fails only when no layout exists. */
function match(choices: Country[][], word: string): Country[] {
  const chosen: Country[] = [];
  const serve = (row: number, tried: Set<Country>): boolean => {
    const wanted = choices[row] ?? [];
    const country =
      wanted.find((one) => !chosen.includes(one)) ??
      wanted.find((one) => !tried.has(one) && serve(chosen.indexOf(one), tried.add(one)));
    if (country) chosen[row] = country;
    return country !== undefined;
  };
  choices.forEach((wanted, row) => {
    if (serve(row, new Set())) return;
    const shortage = `only ${wanted.length} have the letter ${word[row]}`;
    throw new CannotRun(
      `${quote(word)} cannot be hidden: each row needs a different country, and ${shortage}; choose another word`,
    );
  });
  return chosen;
}
