import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/core/text/languages.ts';
import { createKeymap } from '../../../src/core/text/similar-letters.ts';

/** The letters that a key and then Tab give, in order. */
function reachedFrom(key, language, word) {
  const { letterFor, nextLetter } = createKeymap(language, word);
  const reached = new Set([letterFor(key)]);
  for (const letter of reached) reached.add(nextLetter(letter, key));
  return [...reached].join('');
}

test.each(LANGUAGES)('the keys a to z and Tab reach every letter of $name', ({ language, letters }) => {
  const reached = [...'abcdefghijklmnopqrstuvwxyz'].map((key) => reachedFrom(key, language)).join('');
  expect([...letters.toLocaleLowerCase(language)].filter((letter) => !reached.includes(letter))).toEqual([]);
});

test.each([
  ['ru', 'qя wв vж xь hх jй yы cц [ш ]щ `ю \\э =ч'],
  ['ru', 'wш vв hч xх jж'],
  ['uk', 'qя wв vж xь yи iі jй \\ґ'],
  ['el', 'wς uθ vω jξ cψ xχ yυ hη'],
])('in %s, each key of the phonetic layout %s leads to its letter', (language, layout) => {
  for (const [key, letter] of layout.split(' ')) expect(reachedFrom(key, language)).toContain(letter);
});

test.each(['ru', 'uk', 'el'])('in %s every letter has a key of its own, for a game by keys', (tag) => {
  const { language, letters } = LANGUAGES.find((one) => one.language === tag);
  const typed = [...'abcdefghijklmnopqrstuvwxyz[]\\`=%;/'].map(createKeymap(language).letterFor);
  expect([...letters.toLowerCase()].filter((letter) => !typed.includes(letter))).toEqual([]);
});

test('Tab comes back to a Latin letter only if the word has it, and reaches any letter of the word', () => {
  expect([reachedFrom('c', 'ru', 'ЦИРК'), reachedFrom('C', 'ru', 'ВИТАМИН C')]).toEqual(['цч', 'цчc']);
  expect([reachedFrom('z', 'pl'), reachedFrom('e', 'de', 'CAFÉ')]).toEqual(['zźż', 'eé']);
});
