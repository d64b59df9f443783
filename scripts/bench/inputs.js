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

/** All different, of 10 to 20 characters. */
function puzzles(length) {
  const endings = ['OWL', 'BIG BEN', 'TEA KETTLE', 'ROBIN HOOD', 'MAD ABOUT YOU'];
  const word = (index) =>
    String(index)
      .padStart(6, '0')
      .replace(/\d/g, (digit) => 'AEIOBDLNRT'[digit]);
  return Array.from({ length }, (_, index) => `${word(index)} ${endings[index % 5]}`);
}

export function records(length) {
  return puzzles(length)
    .map((puzzle, index) => `"${puzzle}",${(index % 5) + 1}\n`)
    .join('');
}

export const BAD_LINES = {
  'misplaced quotes': (puzzle, code) => `"${puzzle.replace(' ', '" ')},${code}`,
  'an unclosed quote': (puzzle, code) => `"${puzzle},${code}`,
  'a bad character': (puzzle, code) => `"${puzzle.replace(' ', '-')}",${code}`,
  'too long': (puzzle, code) => `"${puzzle} AND SOME MORE",${code}`,
  'a bad clue': (puzzle) => `"${puzzle}",9`,
  'no clue': (puzzle) => `"${puzzle}"`,
  'an extra field': (puzzle, code) => `"${puzzle}",${code},x`,
  'swapped columns': (puzzle, code) => `${code},"${puzzle}"`,
};

export function wordList(length, form) {
  const rows = puzzles(length).map((word, index) => ({
    word: word.toLowerCase(),
    topic: `Topic ${index % 8}`,
    hint: `Hint ${index}`,
  }));
  return form === 'json'
    ? JSON.stringify(rows)
    : `word,topic,hint\n${rows.map((cells) => `${Object.values(cells)}\n`).join('')}`;
}

export function history(length) {
  const line = (phrase, index) => {
    const on = new Date(Date.UTC(2020, 0, 1 + (index >> 2))).toISOString().slice(0, 10);
    const deal = { number: index + 1, phrase, clue: 'THING', category: 'THING' };
    const game = {
      version: 1,
      game: 'hangman',
      on,
      daily: index % 4 ? undefined : on,
      deal,
      moves: [...'ETAOINSRHLDB'],
    };
    return `${JSON.stringify({ ...game, outcome: index % 5 ? 'won' : 'lost', misses: index % 6 })}\n`;
  };
  return puzzles(length).map(line).join('');
}

/** Games of nine guesses, each followed by `new`. */
export function moves(length) {
  return 'e\nt\na\no\ni\nn\ns\nr\nh\nnew\n'.repeat(length / 10);
}
