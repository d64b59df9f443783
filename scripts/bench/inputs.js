import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** The puzzle rules, for qsv. */
export const SCHEMA = JSON.stringify({
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  type: 'object',
  properties: {
    puzzle: { type: 'string', minLength: 1, maxLength: 20, pattern: '^ *[A-Za-z][A-Za-z ]*$' },
    clue: { type: 'integer', minimum: 1, maximum: 5 },
  },
  required: ['puzzle', 'clue'],
});

export function save(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

/** All different, of 10 to 20 characters. With `flawed`, every hundredth is bad, in one of four ways by turns. */
export function records(length, flawed = false) {
  const endings = ['OWL', 'BIG BEN', 'TEA KETTLE', 'ROBIN HOOD', 'MAD ABOUT YOU'];
  const lines = Array.from({ length }, (_, index) => {
    const word = String(index)
      .padStart(6, '0')
      .replace(/\d/g, (digit) => 'AEIOBDLNRT'[digit]);
    const puzzle = `${word} ${endings[index % 5]}`;
    const flaws = [`"${word}-2",3`, `"${puzzle}",9`, `"${puzzle},3`, `${word},X,3`];
    return flawed && index % 100 === 99 ? flaws[Math.floor(index / 100) % 4] : `"${puzzle}",${(index % 5) + 1}`;
  });
  return `${lines.join('\n')}\n`;
}

/** Games of nine guesses, each followed by `new`. */
export function moves(length) {
  return 'e\nt\na\no\ni\nn\ns\nr\nh\nnew\n'.repeat(length / 10);
}
